// What a run came to: its summary, its diagnostics, and the judge's verdict.

import type { Action, Diagnostic, Summary } from "../src/cfabs/protocol";
import type { HandoverState } from "../src/panel/state";
import { button, type Child, element, prose } from "./dom";
import type { Host } from "./host";

export function drawSummary(host: Host, { label, tone, lines, next, actions }: Summary, stale: boolean): Child[] {
  // A long label has a line to itself.
  const [first, ...others] = label.length > 3 ? ["", ...lines] : lines;
  const banner = element(
    "section",
    `banner summary ${tone} ${stale ? "stale" : ""}`,
    element("p", "", element("strong", "verdict", label), " ", first),
    ...others.map((line) => element("p", "", line)),
  );
  if (stale) {
    banner.append(prose("Out of date: something has changed since this run.", "outdated"));
  } else if (actions.length > 0) {
    banner.append(steps(host, actions));
  } else if (tone === "doubt") {
    banner.append(prose(next));
  }
  return [banner];
}

export function drawHandover(host: Host, { lines, verdict, waiting, stale }: HandoverState): Child[] {
  return [
    element(
      "section",
      `banner handover ${verdict?.tone ?? ""} ${stale ? "stale" : ""}`,
      verdict && element("p", "", "Judge: ", element("strong", "verdict", verdict.label)),
      ...lines.map((line) => prose(line)),
      stale && prose("That is about the text that was handed over, which you have changed since.", "outdated"),
      waiting &&
        element(
          "p",
          "faint",
          "Waiting for the verdict. ",
          button("Stop", "link", () => host.send({ type: "stop" })),
        ),
    ),
  ];
}

/** Notes say how far a verdict reaches, which the summary has the gist of, so they are folded. */
export function drawDiagnostics(host: Host, diagnostics: Diagnostic[], stale: boolean): Child[] {
  const all = diagnostics.map(({ severity, file, line, message, fixes }, diagnostic) => {
    const place =
      file && button(line ? `${file}:${line}` : file, "link", () => host.send({ type: "place", diagnostic }));
    const isNote = severity === "note";
    const classes = `diagnostic ${severity} ${stale ? "stale" : ""}`;
    return {
      isNote,
      item: element("div", classes, place ?? "", prose(message), !isNote && fixes && steps(host, fixes)),
    };
  });
  const notes = all.filter(({ isNote }) => isNote).map(({ item }) => item);
  const heading = `${notes.length} ${notes.length === 1 ? "note" : "notes"}`;
  return [
    ...all.filter(({ isNote }) => !isNote).map(({ item }) => item),
    notes.length > 0 && element("details", "", element("summary", "faint", heading), ...notes),
  ];
}

function steps(host: Host, actions: Action[]): HTMLElement {
  const buttons = actions.map(({ title }) => button(title, "step", () => host.send({ type: "step", title })));
  return element("div", "buttons", ...buttons);
}
