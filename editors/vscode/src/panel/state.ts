// What the extension and the page in its panel tell each other.

import type { Obstacle } from "../cfabs/locate";
import type { Diagnostic, Question, Summary, Text, Tone } from "../cfabs/protocol";
import type { Reply } from "../session/review";
import type { Command } from "../session/session";

export type ListenerState =
  | { kind: "off" | "homeless" }
  | { kind: "listening"; url: string; note?: string }
  | { kind: "failed"; message: string };

/** A text under a label. */
export interface Box {
  label: string;
  content: Text;
  /** The two sides of a comparison stand beside each other if they fit. */
  side?: "expected" | "got";
  /** Which part of the test it is, if the user may edit it. */
  field?: "input" | "answer";
}

export interface Card {
  key: string;
  title: string;
  verdict?: { label: string; tone: Tone; stale: boolean };
  figures: string;
  message: string;
  error?: string;
  /** Left out of a message if the page has them already. */
  boxes?: Box[];
  /** Whether it is unfolded, until the user says otherwise. */
  open: boolean;
  tools: Tool[];
}

export type Tool = "run" | "copy" | "open" | "delete";

export interface QuestionState {
  turn: number;
  position: string;
  question: Question;
  /** The sentences that are still in doubt. */
  doubts: string[];
  /** The one of them that is asked about alone, after an "always". */
  sentence?: string;
  severalAnswers: boolean;
  replies: Reply[];
  error?: string;
}

export interface HandoverState {
  lines: string[];
  verdict?: { label: string; tone: Tone };
  waiting: boolean;
  stale: boolean;
}

export interface ProblemState {
  source: string;
  heading: string;
  facts: string;
  /** What is being done, if anything. */
  busy?: string;
  error?: string;
  summary?: Summary;
  /** Tells a new summary from an old one that reads the same. */
  run: number;
  stale: boolean;
  handover?: HandoverState;
  question?: QuestionState;
  diagnostics: Diagnostic[];
  notes: string[];
  cards: Card[];
  /** How many tests have no card. */
  more: number;
  deleted?: string;
}

export interface PanelState {
  obstacle?: Obstacle;
  listener: ListenerState;
  problem?: ProblemState;
  /** The number of the last edit that this state takes in. */
  edits: number;
  /** A card whose input is to get the cursor, once. */
  focus?: string;
}

/** A request about one source. It names a button by its place, never by a command line. */
export type SessionRequest =
  | { type: "start"; command: Command }
  | { type: "stop" | "add" | "store" | "restore" }
  | { type: "step"; title: string }
  | { type: "place"; diagnostic: number }
  | { type: "tool"; tool: Tool; key: string }
  | { type: "edit"; key: string; input: string; answer: string; number: number }
  | { type: "reply"; turn: number; reply: Reply; answer: string };

export type Errand = "trust" | "settings" | "retry" | "new" | "folder" | "bookmarklet";

export type Request = { type: "ready" } | { type: "errand"; errand: Errand } | (SessionRequest & { source: string });
