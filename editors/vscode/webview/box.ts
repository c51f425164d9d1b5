import type { Text } from "../src/cfabs/protocol";
import type { Box } from "../src/panel/state";
import { type Child, element, fill } from "./dom";

/**
 * A text under its label. One that can be edited is a clear field over the same text, which gives the field its
 * height and carries the mark.
 */
export class BoxView {
  readonly root: HTMLElement;
  readonly field?: HTMLTextAreaElement;
  private readonly label = element("div", "label");
  private readonly text = element("pre", "");
  private readonly frame = element("div", "frame", this.text);
  private drawn = "";

  constructor(part: Box["field"], edited: () => void) {
    this.root = element("div", "box", this.label, this.frame);
    if (part) {
      const field = (this.field = element("textarea", ""));
      Object.assign(field, { spellcheck: false, rows: 1, cols: 1, placeholder: part === "answer" ? "not known" : "" });
      field.addEventListener("input", () => {
        this.draw({ text: field.value });
        edited();
      });
      this.text.ariaHidden = "true";
      this.frame.classList.add("editable");
      this.frame.append(field);
    }
  }

  /** `typedOn` says that the user has typed since this state was made, so that the field is ahead of it. */
  show({ label, content, side }: Box, typedOn: boolean): void {
    fill(this.label, label);
    this.root.className = `box ${side ?? ""}`;
    if (this.field) {
      const value = content.text + (content.token ?? "") + (content.rest ?? "");
      this.field.ariaLabel = label;
      if (typedOn) {
        return;
      }
      if (this.field.value !== value) {
        this.field.value = value;
      }
    }
    this.draw(content);
  }

  private draw(content: Text): void {
    const state = JSON.stringify(content);
    if (state === this.drawn) {
      return;
    }
    this.drawn = state;
    // The last line end of a field begins a line, and that of a plain text does not.
    fill(this.text, ...partsOf(content, !this.field), this.field && "\n");
    const mark = this.text.querySelector("mark");
    // A box that stayed scrolled to an earlier mark would seem to begin with another line.
    if (mark ?? this.field !== document.activeElement) {
      requestAnimationFrame(() => (this.frame.scrollTop = mark ? mark.offsetTop - this.frame.clientHeight / 2 : 0));
    }
  }
}

function partsOf({ text, token, rest, skipped, cut }: Text, namesAGap: boolean): Child[] {
  const omitted = (bytes: number, where: string) =>
    element("span", "omitted", `… ${bytes.toLocaleString("en")} bytes ${where}`);
  const gap = namesAGap && token === "";
  return [
    skipped !== undefined && omitted(skipped, "before"),
    text,
    token !== undefined && element("mark", gap ? "gap" : "", gap ? "nothing" : token),
    rest,
    cut !== undefined && omitted(cut, "more"),
  ];
}
