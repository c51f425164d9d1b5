import { parse } from "node:path";
import type { Row, Shrinking, Text } from "../cfabs/protocol";
import type { Result } from "../session/results";
import type { Session } from "../session/session";
import { type Entry, isEditable, isWhole } from "../session/tests";
import type { Box, Card, Tool } from "./state";

// Beyond these, only a test that failed or was edited gets a card.
const mostCards = 40;
// With more tests than these, those that passed are folded.
const mostOpen = 2;
const longestText = 8000;

/** A card for each test, after those of what a run found besides. */
export function cardsOf({ tests, results }: Session): { cards: Card[]; more: number } {
  const rows = results.byTest();
  const entries = tests.entries;
  const names = new Set(entries.map((entry) => entry.stored?.name));
  const loose = [...rows].filter(([name]) => !names.has(name)).slice(0, mostCards);
  const all = entries.map((entry) => ({ entry, result: entry.stored && rows.get(entry.stored.name) }));
  const failed = all.filter(({ result }) => result && result.row.verdict !== "AC").slice(0, mostCards);
  const shown = all.filter((test, at) => at < mostCards || test.entry.draft || failed.includes(test));
  // A failure stays where it was seen to shrink.
  shown.sort((a, b) => Number(Boolean(b.result?.row.generated)) - Number(Boolean(a.result?.row.generated)));
  const shrinking = results.latest?.shrinking;
  const cards = [
    ...(shrinking ? [shrinkingCard(shrinking)] : []),
    ...loose.map(([name, result]) => looseCard(name, result)),
    ...shown.map(({ entry, result }) => testCard(entry, result)),
  ];
  // Another card that unfolded would push the one test that was run out of sight.
  const roomy =
    !results.latest?.isPartial && cards.length <= mostOpen && cards.every((card) => card.verdict?.tone === "pass");
  cards.forEach((card) => (card.open ||= roomy));
  return { cards, more: all.length - shown.length };
}

export function titleOf({ stored }: Entry): string {
  return !stored ? "new test" : stored.files.length > 0 ? parse(stored.name).name : stored.name;
}

function shrinkingCard({ verdict, tokens, input }: Shrinking): Card {
  return {
    key: "\0shrinking",
    title: "shrinking",
    // Whether it counts is known only at the end.
    verdict: { label: verdict, tone: "doubt", stale: false },
    figures: `${tokens.toLocaleString("en")} ${tokens === 1 ? "token" : "tokens"}`,
    message: "",
    boxes: [{ label: "Input", content: input ?? { text: "" } }],
    open: true,
    tools: [],
  };
}

function looseCard(name: string, result: Result): Card {
  const { row } = result;
  const boxes = [...box("Input", row.input), ...box(expectedLabel(row), row.expected, "expected"), ...evidence(row)];
  const card = { ...outcome(result), key: `\0${name}`, title: row.generated ? "generated" : name, boxes, tools: [] };
  const compiler = box("Compiler", plain(row.message));
  return row.verdict === "CE" ? { ...card, message: "", boxes: compiler } : card;
}

function testCard(entry: Entry, result?: Result): Card {
  const { key, stored, draft } = entry;
  const tools: Tool[] = stored?.files.length ? ["run", "open", "delete"] : stored ? ["run"] : ["run", "delete"];
  if (stored?.files.length === 0 && isWhole(stored)) {
    tools.push("copy");
  }
  // The result stays in sight during an edit, but no longer counts.
  const shown = result && { ...result, stale: result.stale || draft !== undefined };
  const card = { ...outcome(shown), key, title: titleOf(entry), tools, error: draft?.error };
  card.message ||= entry.warning ?? "";
  const all = [...texts(entry, result?.row), ...(result ? evidence(result.row) : [])];
  // A field must not move while it is edited.
  const boxes = result && !isEditable(entry) ? caseFirst(all, result.row) : all;
  return draft ? { ...card, boxes, open: true, figures: "not saved" } : { ...card, boxes };
}

/** The input and the answer, with the token marked where the row is about that very answer. */
function texts(entry: Entry, row?: Row): Box[] {
  const { stored, draft } = entry;
  const input = draft ? { text: draft.input } : withoutLastLineEnd(stored?.input);
  if (!isEditable(entry)) {
    return [...box("Input", input), ...box(expectedLabel(row), row?.expected ?? stored?.answer, "expected")];
  }
  const answer = draft ? { text: draft.answer } : withoutLastLineEnd(stored?.answer);
  const expected = row?.expected && withoutLastLineEnd(row.expected);
  const isStored = expected && whole(expected) === answer.text;
  return [
    { label: "Input", content: input, field: "input" },
    {
      label: isStored ? expectedLabel(row) : "Expected",
      content: isStored ? expected : answer,
      field: "answer",
      side: "expected",
    },
    ...(isStored || draft ? [] : box("Compared with", expected, "expected")),
  ];
}

function evidence(row: Row): Box[] {
  return [
    ...box("Your output", row.got?.text === "" && row.got.token === undefined ? undefined : row.got, "got"),
    ...box(caseLabel(row), row.case?.input),
    ...box("Interaction (> is you)", plain(row.transcript?.join("\n"))),
    ...box("Standard error", plain(row.stderr)),
  ];
}

/** The case that failed takes the place of the whole input, which goes last. */
function caseFirst(boxes: Box[], row: Row): Box[] {
  const failed = boxes.find(({ label }) => label === caseLabel(row));
  const [input, ...others] = boxes.filter((box) => box !== failed);
  return failed && input ? [failed, ...others, input] : boxes;
}

function caseLabel(row: Row): string {
  return `Case ${row.case?.number ?? 0} of ${row.case?.of ?? 0}`;
}

function outcome(result?: Result): Pick<Card, "verdict" | "figures" | "message" | "open"> {
  if (!result) {
    return { figures: "", message: "", open: true };
  }
  const { row, run, stale } = result;
  const tone = row.verdict === "AC" ? "pass" : row.verdict === "UNDECIDED" ? "doubt" : "fail";
  const cost = row.wall_ms + row.memory_kb > 0 ? `${row.cpu_ms} ms` : "";
  return {
    verdict: { label: row.verdict, tone, stale },
    figures: run.args.includes("--debug") ? "debug build" : cost,
    message: row.message.slice(0, longestText),
    open: tone !== "pass" || run.isPartial,
  };
}

function expectedLabel(row?: Row): string {
  return row?.expected_from ? `Expected, from ${row.expected_from}` : "Expected";
}

function box(label: string, content?: Text | null, side?: Box["side"]): Box[] {
  return content ? [{ label, content: withoutLastLineEnd(content), side }] : [];
}

/** Keeps both ends of a long text, since Java names a fault first and Python last. */
function plain(text?: string): Text | undefined {
  if (!text?.trim()) {
    return undefined;
  }
  const half = longestText / 2;
  return { text: text.length > longestText ? `${text.slice(0, half)}\n…\n${text.slice(-half)}` : text };
}

function whole({ text, token = "", rest = "" }: Text): string {
  return text + token + rest;
}

function withoutLastLineEnd(content?: Text | null): Text {
  const last = content?.token === undefined ? "text" : "rest";
  return { text: "", ...content, [last]: content?.[last]?.replace(/\r?\n$/, "") ?? "" };
}
