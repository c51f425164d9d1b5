import type { Summary } from "../cfabs/protocol";
import type { Review } from "../session/review";
import type { Run } from "../session/run";
import type { Session } from "../session/session";
import { cardsOf } from "./cards";
import type { HandoverState, ProblemState, QuestionState } from "./state";

/** Turns a session into what the panel shows of it. */
export function present(session: Session): ProblemState {
  const { source, tests, results, review, handover } = session;
  const run = results.latest;
  return {
    source: source.path,
    heading: tests.listing?.heading ?? source.name,
    facts: tests.listing ? `${source.name} · ${tests.listing.facts}` : "",
    busy: run?.isBusy ? `${run.command}: ${run.shrinking ? "shrinking a failure" : run.progress}` : undefined,
    error: run?.error ?? tests.error,
    summary: run && summaryOf(run),
    run: results.count,
    stale: results.isStale(),
    handover: handover && handoverOf(handover),
    question: review && questionOf(review),
    diagnostics: run?.diagnostics ?? [],
    notes: run ? notesOf(run) : [],
    ...cardsOf(session),
    deleted: tests.deleted?.title,
  };
}

function summaryOf({ summary, command, isPartial, handed, over }: Run): Summary | undefined {
  // One test that passes says nothing of the others, and after a hand-over it is the judge who has the word.
  if (!summary || handed !== undefined || (isPartial && summary.tone === "pass")) {
    return undefined;
  }
  return command === "submit" && over ? { ...summary, lines: [...summary.lines, "Nothing was handed over."] } : summary;
}

function notesOf(run: Run): string[] {
  if (run.handed !== undefined) {
    return [];
  }
  return run.stopped && !run.summary ? ["Stopped."] : run.notes;
}

function handoverOf(run: Run): HandoverState {
  const { judge } = run;
  return {
    lines: judge ? run.notes : [run.handed ?? "", ...run.notes],
    verdict: judge && { label: judge.message, tone: judge.tone },
    waiting: !run.over && (!judge || judge.tone === "doubt"),
    stale: run.text.isStale(),
  };
}

function questionOf(review: Review): QuestionState | undefined {
  const { turn, at, questions, question, doubts, sentence, severalAnswers, replies, error } = review;
  const position = `${at + 1} of ${questions.length}`;
  return question && { turn, position, question, doubts, sentence, severalAnswers, replies, error };
}
