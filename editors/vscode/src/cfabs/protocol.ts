// What cfabs prints with --json and --events. docs/commands.md and docs/editors.md are the contract.

/** A text, or the part of it that fits a box. `token` is where two outputs part, and `rest` follows it. */
export interface Text {
  text: string;
  token?: string;
  rest?: string;
  skipped?: number;
  cut?: number;
}

/** A command of cfabs, to be offered as a button. */
export interface Action {
  title: string;
  args: string[];
}

export interface Diagnostic {
  code: string;
  severity: "error" | "warning" | "note";
  file: string | null;
  line: number | null;
  message: string;
  fixes?: Action[];
}

export interface Row {
  name: string;
  verdict: string;
  cpu_ms: number;
  wall_ms: number;
  memory_kb: number;
  message: string;
  stderr?: string;
  transcript?: string[];
  phase: boolean;
  generated?: { path: string | null; original_tokens: number };
  input?: Text;
  expected?: Text;
  expected_from?: string;
  got?: Text;
  case?: { number: number; of: number; input: Text | null };
}

export type Tone = "pass" | "fail" | "doubt";

export interface Summary {
  label: string;
  tone: Tone;
  lines: string[];
  next: string;
  actions: Action[];
}

export interface Shrinking {
  verdict: string;
  tokens: number;
  input: Text | null;
}

export interface Judge {
  tone: Tone;
  message: string;
  /** In a round's status: whether it is about the text that the source has now. */
  current?: boolean;
}

export interface CreatedFile {
  path: string;
  line?: number;
}

export type Event =
  | { event: "start"; files: string[]; helpers: string[] }
  | { event: "progress" | "note"; message: string }
  | ({ event: "test" } & Row)
  | ({ event: "shrinking" } & Shrinking)
  | ({ event: "diagnostic" } & Diagnostic)
  | ({ event: "summary" } & Summary)
  | { event: "handed"; message: string }
  | ({ event: "judge" } & Judge)
  | { event: "listening"; url: string }
  | { event: "received"; problem: string; first: boolean; files: CreatedFile[] };

export interface ListedTest {
  name: string;
  input: Text | null;
  answer: Text | null;
  files: string[];
}

export interface Listing {
  problem: string | null;
  heading: string;
  facts: string;
  tests: ListedTest[];
}

interface AnyQuestion {
  input: string;
  output: string;
  doubts: string[];
  values: { name: string; text: string }[];
  earlier?: { output: string; right: boolean };
}

export type LegalQuestion = AnyQuestion & {
  kind: "legal";
  test: string;
  verdict: string;
  expected: string | null;
  reference: string | null;
};

export type Question = LegalQuestion | (AnyQuestion & { kind: "output" });

/** The document of test, check, review or submit. */
export interface Report {
  diagnostics?: Diagnostic[];
  questions?: Question[];
  several_answers?: boolean;
}

/** What any document has if the command could not do its job. */
export interface Trouble {
  error?: string;
  code?: string;
}

export interface Added {
  tests: { path: string; known: boolean }[];
  warnings: string[];
}

/** The document of a command that writes files for the user to edit. */
export interface Written {
  files?: CreatedFile[];
  saved?: string[];
  kept?: string[];
}

export interface Standing {
  id: string;
  index: string;
  title: string;
  source: string | null;
  verdict: string | null;
  unchecked: boolean;
  ready: boolean;
  changed: boolean;
  judge: Judge | null;
}
