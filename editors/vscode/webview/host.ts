import type { Errand, Request, SessionRequest } from "../src/panel/state";

declare function acquireVsCodeApi(): { postMessage(request: Request): void };

/** The extension, as the page sees it. */
export class Host {
  /** The source that is on the screen. */
  source = "";
  /** Counts the edits that were sent. */
  edits = 0;
  private readonly api = acquireVsCodeApi();

  ready(): void {
    this.api.postMessage({ type: "ready" });
  }

  send(request: SessionRequest): void {
    this.api.postMessage({ ...request, source: this.source });
  }

  edit(key: string, input: string, answer: string): void {
    this.send({ type: "edit", key, input, answer, number: ++this.edits });
  }

  run(errand: Errand): void {
    this.api.postMessage({ type: "errand", errand });
  }
}
