import type { Card, Tool } from "../src/panel/state";
import { BoxView } from "./box";
import { arrange, button, element, fill, prose, Region } from "./dom";
import type { Host } from "./host";

const tools: Record<Tool, [label: string, hint: string]> = {
  run: ["Run", "Run this test (Ctrl+Enter in one of its boxes)"],
  copy: ["Copy", "Make a test of your own from this one"],
  open: ["Open", "Open its input in the editor"],
  delete: ["Delete", "Delete this test"],
};

/** One test. Its boxes outlive the states, so that an edit keeps its cursor and its undo history. */
export class CardView {
  readonly root = element("section", "card");
  private readonly toggle = button("", "toggle", () => this.fold());
  private readonly run: HTMLElement;
  private readonly tools: Region<Tool[]>;
  private readonly words = new Region<Pick<Card, "message" | "error">>("words", ({ message, error }) => [
    error && prose(error, "error"),
    message && prose(message),
  ]);
  private readonly body = element("div", "body");
  private readonly boxes = new Map<string, BoxView>();
  private card?: Card;
  private open = false;

  constructor(
    private readonly key: string,
    private readonly host: Host,
  ) {
    const use = (tool: Tool) => host.send({ type: "tool", tool, key });
    const link = (tool: Tool) => button(tools[tool][0], "link", () => use(tool), tools[tool][1]);
    this.run = link("run");
    this.tools = new Region("tools", (all) => all.map(link));
    this.root.append(element("header", "", this.toggle, this.run), this.body);
    this.root.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && (event.ctrlKey || event.metaKey) && this.card?.tools.includes("run")) {
        event.preventDefault();
        event.stopPropagation();
        use("run");
      }
    });
  }

  show(card: Card, typedOn: boolean): void {
    const { title, verdict, figures, message, error } = card;
    // The user's own folding lasts until there is news, and a card never folds under the cursor.
    if (card.open !== this.card?.open || verdict?.label !== this.card.verdict?.label) {
      this.open = card.open || this.body.contains(document.activeElement);
    }
    this.card = { ...card, boxes: card.boxes ?? this.card?.boxes };
    this.root.className = `card ${verdict?.tone ?? ""} ${verdict?.stale ? "stale" : ""}`;
    this.root.ariaLabel = title;
    fill(
      this.toggle,
      element("span", "title", title),
      verdict && element("span", "verdict", verdict.label),
      element("span", "figures", figures),
    );
    this.run.hidden = !card.tools.includes("run");
    this.tools.show(card.tools.filter((tool) => tool !== "run"));
    this.words.show({ message, error });
    this.drawBody(typedOn);
  }

  focus(): void {
    this.boxes.get("input")?.field?.focus();
    this.root.scrollIntoView({ block: "nearest" });
  }

  private fold(): void {
    this.open = !this.open;
    this.drawBody(false);
  }

  private drawBody(typedOn: boolean): void {
    this.toggle.ariaExpanded = String(this.open);
    this.body.hidden = !this.open;
    const boxes = (this.open ? (this.card?.boxes ?? []) : []).map((box) => {
      const name = box.field ?? box.label;
      const view = this.boxes.get(name) ?? new BoxView(box.field, () => this.edited());
      this.boxes.set(name, view);
      view.show(box, typedOn && view.root.isConnected);
      return view.root;
    });
    // The tools are about the whole test, so they stand by its input.
    const input = Math.max(this.card?.boxes?.findIndex(({ label }) => label === "Input") ?? 0, 0);
    arrange(this.body, [this.words.root, ...boxes.slice(0, input), this.tools.root, ...boxes.slice(input)]);
  }

  private edited(): void {
    const valueOf = (name: string) => this.boxes.get(name)?.field?.value ?? "";
    this.host.edit(this.key, valueOf("input"), valueOf("answer"));
  }
}
