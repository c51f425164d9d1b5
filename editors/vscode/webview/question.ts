import type { QuestionState } from "../src/panel/state";
import type { Reply } from "../src/session/review";
import { button, type Child, element, isTyping, prose, Region } from "./dom";
import type { Host } from "./host";

const labels: Record<Reply, string> = {
  yes: "Yes",
  no: "No",
  always: "Always",
  skip: "Skip",
  undo: "Undo",
  quit: "Quit",
  answer: "Go on",
};
const longestText = 8000;

/** The question of a review. Each reply is a button, whose key is its first letter. */
export class QuestionView {
  private readonly region = new Region<QuestionState>("question", (state) => this.draw(state));
  readonly root = this.region.root;
  private readonly answer = element("textarea", "");
  private state?: QuestionState;

  constructor(private readonly host: Host) {
    this.root.tabIndex = -1;
    Object.assign(this.answer, { spellcheck: false, rows: 2, ariaLabel: "The right answer" });
    document.addEventListener("keydown", (event) => this.pressed(event));
    window.addEventListener("focus", () => this.focus());
  }

  show(state?: QuestionState): void {
    if (state?.turn !== this.state?.turn) {
      this.answer.value = "";
    }
    this.state = state;
    if (this.region.show(state) && document.hasFocus()) {
      this.focus();
    }
  }

  private focus(): void {
    if (this.state && !isTyping()) {
      (this.answer.isConnected ? this.answer : this.root).focus();
    }
  }

  private reply(reply: Reply): void {
    if (this.state) {
      this.host.send({ type: "reply", turn: this.state.turn, reply, answer: this.answer.value });
    }
  }

  private pressed(event: KeyboardEvent): void {
    if (event.ctrlKey || event.altKey || event.metaKey || event.repeat) {
      return;
    }
    // On a layout with no Latin letters, the key's place counts.
    const letter = (/^[a-z]$/i.test(event.key) ? event.key : event.code.replace(/^Key/, "")).toLowerCase();
    let reply = this.state?.replies.find((reply) => reply !== "answer" && reply[0] === letter);
    if (event.target instanceof HTMLTextAreaElement) {
      reply = event.target === this.answer && event.key === "Enter" && !event.shiftKey ? "answer" : undefined;
    }
    if (reply) {
      event.preventDefault();
      this.reply(reply);
    }
  }

  private draw(state: QuestionState): Child[] {
    const { question, position, replies, error } = state;
    const values = question.values.flatMap(({ name, text }) => value(name, text));
    if (question.kind === "legal" && question.expected) {
      values.push(...value("expected", question.expected));
    }
    values.push(...value("output", question.output, "output"));
    if (question.earlier) {
      values.push(...value(`before (${question.earlier.right ? "right" : "wrong"})`, question.earlier.output));
    }
    return [
      element("p", "faint", question.kind === "legal" ? `${question.verdict}, if this input is legal` : position),
      element("dl", "", ...values),
      ...this.prompt(state),
      error && prose(error, "error"),
      element("div", "buttons", ...replies.map((reply) => this.button(reply))),
    ];
  }

  private prompt({ question, doubts, sentence, severalAnswers, replies }: QuestionState): Child[] {
    if (replies.includes("answer")) {
      const hint = "If you do not know it, just press Enter. Shift+Enter begins a line.";
      return [prose("The right answer", "ask"), this.answer, prose(hint, "faint")];
    }
    if (sentence !== undefined) {
      return [element("blockquote", "", sentence), prose("Does every input keep to this one?", "ask")];
    }
    if (question.kind === "legal") {
      return [
        ...doubts.map((doubt) => element("blockquote", "", doubt)),
        prose("Does it keep to that, and to the rest of the statement?", "ask"),
        prose("“Always” says that every generated input does.", "faint"),
      ];
    }
    return [
      doubts.length > 0 && prose("Skip it if the input breaks one of these rules:", "faint"),
      ...doubts.map((doubt) => element("blockquote", "faint", doubt)),
      prose(severalAnswers ? "Is that output valid?" : "Is that output right?", "ask"),
    ];
  }

  private button(reply: Reply): HTMLElement {
    const label = labels[reply];
    const hasKey = !this.state?.replies.includes("answer");
    const parts = hasKey ? [element("u", "", label.slice(0, 1)), label.slice(1)] : label;
    const isMain = reply === "yes" || reply === "no" || reply === "answer";
    return button(parts, isMain ? "main" : "", () => this.reply(reply));
  }
}

function value(name: string, text: string, classes = ""): HTMLElement[] {
  const shown = text.length > longestText ? `${text.slice(0, longestText)}…` : text.trimEnd() || "(nothing)";
  return [element("dt", "", name), element("dd", classes, shown)];
}
