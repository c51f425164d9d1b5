// All text reaches the page as text nodes, through these functions.

export type Child = Node | string | undefined | false;

export function element<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, classes: string, ...children: Child[]) {
  const made = document.createElement(tag);
  made.className = classes;
  fill(made, ...children);
  return made;
}

export function fill(parent: Element, ...children: Child[]): void {
  const present = children.filter((child): child is Node | string => Boolean(child));
  parent.replaceChildren(...present.map((child) => (typeof child === "string" ? visible(child) : child)));
}

export function button(label: Child | Child[], classes: string, pressed: () => void, hint = ""): HTMLButtonElement {
  const made = element("button", classes, ...[label].flat());
  made.addEventListener("click", pressed);
  made.title = hint;
  return made;
}

/** A sentence of cfabs's, with its commands set as code. */
export function prose(text: string, classes = ""): HTMLElement {
  const parts = text.split(/`([^`\n]+)`/).map((part, at) => (at % 2 === 1 ? element("code", "", part) : part));
  return element("p", classes, ...parts);
}

export function isTyping(): boolean {
  return document.hasFocus() && document.activeElement instanceof HTMLTextAreaElement;
}

/** Shows the characters that would hide or turn the text around them. */
function visible(text: string): string {
  return text.replace(/\r\n/g, "\n").replace(/[^\P{Cc}\n\t]|\p{Bidi_Control}/gu, "\ufffd");
}

/** Makes these the children of a parent, and leaves those alone that are in place, so that they keep the cursor. */
export function arrange(parent: Element, children: Element[]): void {
  [...parent.children].filter((child) => !children.includes(child)).forEach((child) => child.remove());
  children.forEach((child, at) => {
    if (parent.children[at] !== child) {
      parent.insertBefore(child, parent.children[at] ?? null);
    }
  });
}

/** A part of the page that is drawn again only when its state has changed. The button that had the cursor keeps it. */
export class Region<State> {
  readonly root: HTMLElement;
  private drawn?: string;

  constructor(
    classes: string,
    private readonly draw: (state: State) => Child[],
  ) {
    this.root = element("div", classes);
  }

  /** Reports whether it was drawn again. */
  show(state: State | undefined): boolean {
    const text = JSON.stringify(state ?? null);
    if (text === this.drawn) {
      return false;
    }
    const hadCursor = document.hasFocus() && this.root.contains(document.activeElement);
    const focused = hadCursor ? document.activeElement?.textContent : undefined;
    this.drawn = text;
    fill(this.root, ...(state === undefined ? [] : this.draw(state)));
    [...this.root.querySelectorAll("button")].find((made) => made.textContent === focused)?.focus();
    return true;
  }
}
