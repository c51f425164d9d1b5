import * as vscode from "vscode";
import { Cfabs, messageOf } from "./cfabs/client";
import { Desk } from "./desk";
import { paced } from "./pace";
import { present } from "./panel/present";
import { serve } from "./panel/requests";
import type { Errand, Request, SessionRequest } from "./panel/state";
import { View } from "./panel/view";
import { RoundBar } from "./round/bar";
import { homeFolder, Listener } from "./round/listener";
import type { Run } from "./session/run";
import type { Observer, Session } from "./session/session";
import { Underlines } from "./underlines";
import { inert, open, unsavedDocuments } from "./workbench";

// Drawing takes processor time from a run, so a short run is drawn only at its end.
const busyPace = 250;
// Long enough for the files that one command writes.
const readingPace = 150;

/** Joins the parts: whatever changes, all that is shown is drawn again from the sessions. */
export class App implements Observer {
  readonly cfabs: Cfabs;
  readonly desk: Desk;
  readonly view: View;
  readonly bar: RoundBar;
  readonly underlines: Underlines;
  private readonly listener: Listener;
  private edits = 0;
  private focus?: string;

  private readonly drawNow = paced(0, () => this.draw());
  private readonly drawSoon = paced(busyPace, () => this.draw());
  readonly changed = () => (this.isBusy ? this.drawSoon() : this.drawNow());

  private readonly rereadRound = paced(readingPace, () => void this.bar.refresh(this.folder));

  /** Asks cfabs again about what is on the disk. A run is not slowed by that, and does it itself when it ends. */
  private readonly reread = paced(readingPace, () => {
    if (!this.isBusy) {
      this.rereadRound();
      if (this.view.isVisible && !this.cfabs.obstacle) {
        void this.desk.refresh();
      }
    }
  });

  constructor(context: vscode.ExtensionContext) {
    this.cfabs = new Cfabs((context.extension.packageJSON as { version: string }).version);
    this.desk = new Desk(this.cfabs, context.globalStorageUri.fsPath, this);
    this.view = new View(
      context.extensionUri,
      (request) => this.guard(this.hear(request)),
      () => this.follow(),
    );
    this.bar = new RoundBar(this.cfabs);
    this.underlines = new Underlines(this.desk);
    this.listener = new Listener(this.cfabs, this.changed, (source) => this.guard(this.arrived(source)));
  }

  private get isBusy(): boolean {
    return this.desk.current?.results.latest?.isBusy ?? false;
  }

  private get folder(): string | undefined {
    return this.desk.current?.source.folder ?? homeFolder();
  }

  /** Takes note of a file that has changed. Only those in the source's folder can matter to cfabs. */
  touched(path: string): void {
    this.changed();
    if (path.startsWith(this.folder ?? "")) {
      this.reread();
    }
  }

  /** Starts from the settings and the trust as they are now. */
  begin(): void {
    this.cfabs.find();
    this.listener.restart();
    void this.cfabs.isReady().then(() => this.follow());
  }

  /** Turns the panel to the file in the editor. A hidden panel asks cfabs about no file. */
  follow(): void {
    this.changed();
    void (this.view.isVisible ? this.desk.follow() : Promise.resolve()).then(this.reread);
  }

  /** Shows the panel, and gives the session that the user is at; if there is none, the panel says why. */
  async session(): Promise<Session | undefined> {
    void this.view.reveal(false);
    if (this.cfabs.obstacle) {
      this.begin();
    }
    return this.desk.follow();
  }

  async serve(session: Session, request: SessionRequest): Promise<void> {
    const created = await serve(session, request);
    if (created) {
      this.focus = created;
      await this.view.reveal(true);
    }
    this.changed();
  }

  /** Says what went wrong with work that nobody waits for. */
  guard(work: Promise<unknown>): void {
    work.catch((error: unknown) => vscode.window.showErrorMessage(inert(`cfabs: ${messageOf(error)}`)));
  }

  concluded(session: Session, { judge, over }: Run): void {
    this.rereadRound();
    // The user has often gone on to the next problem by then.
    if (over && judge && (session !== this.desk.current || !this.view.isVisible)) {
      void vscode.window.showInformationMessage(inert(`${session.source.name}: ${judge.message}`));
    }
  }

  asked(session: Session): void {
    // Letters that are meant for a file must not become replies.
    if (session === this.desk.current && unsavedDocuments().length === 0) {
      void this.view.reveal(true);
    }
  }

  private draw(): void {
    const session = this.desk.current;
    if (this.view.isVisible) {
      const { edits, focus } = this;
      const problem = session && present(session);
      this.view.show({ obstacle: this.cfabs.obstacle, listener: this.listener.state, problem, edits, focus });
    }
    this.underlines.update();
    this.bar.draw();
  }

  private async arrived(source?: string): Promise<void> {
    this.reread();
    if (source) {
      await this.view.reveal(false);
      await open(source);
    }
  }

  private async hear(request: Request): Promise<void> {
    if (request.type === "ready") {
      this.edits = 0;
      this.follow();
    } else if (request.type === "errand") {
      await this.run(request.errand);
    } else {
      const session = this.desk.find(request.source);
      this.edits = request.type === "edit" ? request.number : this.edits;
      await (session && this.serve(session, request));
    }
  }

  private async run(errand: Errand): Promise<unknown> {
    const { state } = this.listener;
    switch (errand) {
      case "retry":
        this.begin();
        return undefined;
      case "trust":
        return vscode.commands.executeCommand("workbench.trust.manage");
      case "settings":
        return vscode.commands.executeCommand("workbench.action.openSettings", "cfabs.");
      case "folder":
        return vscode.commands.executeCommand("vscode.openFolder");
      case "new":
        return vscode.commands.executeCommand("cfabs.new");
      case "bookmarklet":
        return state.kind === "listening" && vscode.env.openExternal(vscode.Uri.parse(state.url));
    }
  }
}
