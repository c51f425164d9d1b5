import * as vscode from "vscode";
import type { Card, PanelState, ProblemState, Request } from "./state";

/** The view in the side bar. It carries states to its page, and requests from it. */
export class View implements vscode.WebviewViewProvider {
  static readonly id = "cfabs.panel";
  private view?: vscode.WebviewView;
  private sent = "";
  /** The boxes that the page has, as text, by source and card. */
  private boxes = new Map<string, string>();

  constructor(
    private readonly root: vscode.Uri,
    private readonly hear: (request: Request) => void,
    private readonly appeared: () => void,
  ) {}

  get isVisible(): boolean {
    return this.view?.visible ?? false;
  }

  resolveWebviewView(view: vscode.WebviewView): void {
    const { webview } = view;
    const address = (path: string) => webview.asWebviewUri(vscode.Uri.joinPath(this.root, path)).toString();
    this.view = view;
    view.onDidDispose(() => (this.view = undefined));
    view.onDidChangeVisibility(this.appeared);
    webview.onDidReceiveMessage((request: Request) => {
      if (request.type === "ready") {
        this.sent = "";
        this.boxes.clear();
      }
      this.hear(request);
    });
    webview.options = { enableScripts: true, localResourceRoots: [this.root] };
    const policy = `default-src 'none'; style-src ${webview.cspSource}; script-src ${webview.cspSource}`;
    webview.html = `<!DOCTYPE html><html lang="en"><head><meta charset="utf-8">
      <meta http-equiv="Content-Security-Policy" content="${policy}; require-trusted-types-for 'script'">
      <link rel="stylesheet" href="${address("media/panel.css")}"></head>
      <body><script src="${address("out/panel.js")}"></script></body></html>`;
  }

  show(state: PanelState): void {
    const message = { ...state, problem: this.withoutKnownBoxes(state.problem) };
    const text = JSON.stringify(message);
    if (text !== this.sent) {
      this.sent = text;
      void this.view?.webview.postMessage(message);
    }
  }

  // The boxes are nearly all of a state, and seldom change.
  private withoutKnownBoxes(problem?: ProblemState): ProblemState | undefined {
    const known = this.boxes;
    this.boxes = new Map();
    const slim = (card: Card): Card => {
      const [key, text] = [`${problem?.source ?? ""}\n${card.key}`, JSON.stringify(card.boxes)];
      this.boxes.set(key, text);
      return known.get(key) === text ? { ...card, boxes: undefined } : card;
    };
    return problem && { ...problem, cards: problem.cards.map(slim) };
  }

  async reveal(focus: boolean): Promise<void> {
    if (focus || !this.isVisible) {
      await vscode.commands.executeCommand(`${View.id}.focus`, { preserveFocus: !focus });
    }
  }
}
