import type { Diagnostic, Summary } from "../src/cfabs/protocol";
import type { Card, HandoverState, ProblemState } from "../src/panel/state";
import type { Command } from "../src/session/session";
import { CardView } from "./card";
import { arrange, button, element, fill, isTyping, prose, Region } from "./dom";
import type { Host } from "./host";
import { QuestionView } from "./question";
import { drawDiagnostics, drawHandover, drawSummary } from "./report";

const commands: [Command, label: string, hint: string][] = [
  ["test", "Test", "Run the samples and your tests (Ctrl+Shift+1)"],
  ["check", "Check", "Look for a failing input (Ctrl+Shift+2)"],
  ["review", "Review", "Judge a few tiny outputs by eye (Ctrl+Shift+3)"],
  ["submit", "Submit", "Test once more, and hand it to your browser (Ctrl+Shift+9)"],
];

/** The page of one source. */
export class ProblemView {
  readonly root: HTMLElement;
  private readonly heading = element("h1", "");
  /** Keeps the verdict in sight when the page is scrolled. */
  private readonly badge = element("span", "");
  private readonly facts = element("p", "facts faint");
  private readonly progress = element("span", "");
  private readonly busy: HTMLElement;
  private readonly handover = new Region<HandoverState>("", (state) => drawHandover(this.host, state));
  private readonly summary = new Region<[Summary, stale: boolean, run: number]>("", ([summary, stale]) =>
    drawSummary(this.host, summary, stale),
  );
  private readonly diagnostics = new Region<[Diagnostic[], boolean]>("", (state) =>
    drawDiagnostics(this.host, ...state),
  );
  private readonly remarks = new Region<Pick<ProblemState, "error" | "notes">>("", ({ error, notes }) => [
    error && element("section", "banner trouble", prose(error)),
    ...notes.map((note) => prose(note, "faint")),
  ]);
  private readonly ending = new Region<Pick<ProblemState, "more" | "deleted" | "notes">>(
    "",
    ({ more, deleted, notes }) => [
      more > 0 &&
        prose(`${more.toLocaleString("en")} more ${more === 1 ? "test is" : "tests are"} not shown.`, "faint"),
      deleted &&
        element(
          "p",
          "",
          `Deleted ${deleted}. `,
          button("Undo", "link", () => this.host.send({ type: "restore" })),
        ),
      button("Add a test", "add", () => this.host.send({ type: "add" })),
      ...notes.map((note) => prose(note, "faint")),
    ],
  );
  private readonly question: QuestionView;
  private readonly list = element("div", "");
  private cards = new Map<string, CardView>();
  private focused?: string;

  constructor(private readonly host: Host) {
    const stop = () => host.send({ type: "stop" });
    const buttons = commands.map(([command, label, hint]) =>
      button(label, command === "test" ? "main" : "", () => host.send({ type: "start", command }), hint),
    );
    this.busy = element("div", "busy", this.progress, button("Stop", "link", stop, "Stop it (Esc)"));
    this.question = new QuestionView(host);
    this.summary.root.role = this.handover.root.role = "status";
    this.root = element(
      "main",
      "",
      element("div", "top", this.badge, this.heading, this.facts, element("div", "commands", ...buttons), this.busy),
      ...[this.handover, this.summary, this.remarks, this.question, this.diagnostics].map((part) => part.root),
      this.list,
      this.ending.root,
    );
    document.addEventListener("scroll", () => this.root.classList.toggle("scrolled", window.scrollY > 30));
    document.addEventListener("keydown", (event) => {
      if (event.key === "Escape" && !this.busy.hidden) {
        stop();
      } else if (event.code === "KeyS" && (event.ctrlKey || event.metaKey) && !event.altKey) {
        host.send({ type: "store" });
      }
    });
  }

  show(state: ProblemState, typedOn: boolean, focus?: string): void {
    const { summary, stale, error, notes, more, deleted } = state;
    if (state.source !== this.host.source) {
      this.host.source = state.source;
      this.cards.clear();
    }
    fill(this.heading, state.heading);
    fill(this.facts, state.facts);
    fill(this.badge, !stale && summary?.label);
    this.badge.className = `badge verdict ${stale ? "" : (summary?.tone ?? "")}`;
    fill(this.progress, state.busy);
    this.busy.hidden = state.busy === undefined;
    this.handover.show(state.handover);
    const isNews = this.summary.show(summary && [summary, stale, state.run]) && summary !== undefined && !stale;
    // Beside a verdict, notes such as that of a precompiled header matter little.
    this.remarks.show({ error, notes: summary ? [] : notes });
    this.question.show(state.question);
    this.diagnostics.show([state.diagnostics, stale]);
    this.showCards(state.cards, typedOn);
    this.ending.show({ more, deleted, notes: summary ? notes : [] });
    this.list.hidden = this.ending.root.hidden = state.question !== undefined;
    if (isNews) {
      this.showOutcome();
    }
    if (focus !== undefined && focus !== this.focused && this.cards.has(focus)) {
      this.focused = focus;
      this.cards.get(focus)?.focus();
    }
  }

  /** Scrolls to the verdict, and on if the output that failed would be out of sight. */
  private showOutcome(): void {
    if (!isTyping()) {
      window.scrollTo(0, 0);
    }
    const failed = this.list.querySelector(isTyping() ? ".card:focus-within" : ".card:is(.fail, .doubt):not(.stale)");
    // The output of a crash or an overflow says less than the line that is named above it.
    failed?.querySelector(isTyping() ? ".got" : ".got:has(mark)")?.scrollIntoView({ block: "nearest" });
  }

  private showCards(cards: Card[], typedOn: boolean): void {
    const views = new Map<string, CardView>();
    for (const card of cards) {
      const view = this.cards.get(card.key) ?? new CardView(card.key, this.host);
      views.set(card.key, view);
      view.show(card, typedOn);
    }
    this.cards = views;
    arrange(
      this.list,
      [...views.values()].map((view) => view.root),
    );
  }
}
