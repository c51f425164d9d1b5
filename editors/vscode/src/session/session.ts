import * as vscode from "vscode";
import type { Cfabs } from "../cfabs/client";
import type { Report, Written } from "../cfabs/protocol";
import { open, save } from "../workbench";
import { DraftFile } from "./drafts";
import { Results } from "./results";
import { type Reply, Review } from "./review";
import { Run } from "./run";
import type { Source } from "./source";
import { Tests } from "./tests";

export const commands = ["test", "check", "review", "submit"] as const;
export type Command = (typeof commands)[number];

/** Hears what happens in a session. */
export interface Observer {
  changed(): void;
  /** A run is over, or a submission has got further. */
  concluded(session: Session, run: Run): void;
  /** A review has a question for the user. */
  asked(session: Session): void;
}

/** All that is going on with one source. */
export class Session {
  readonly tests: Tests;
  readonly results: Results;
  review?: Review;
  /** The last submit. It waits for the judge while other runs go on. */
  private submission?: Run;
  private earlierSubmission?: Run;

  constructor(
    private readonly cfabs: Cfabs,
    readonly source: Source,
    storage: string,
    private readonly observer: Observer,
  ) {
    this.tests = new Tests(cfabs, source, new DraftFile(storage, source.path));
    this.results = new Results(this.tests);
  }

  /** The last run that handed the source over. */
  get handover(): Run | undefined {
    return this.submission?.handed === undefined ? this.earlierSubmission : this.submission;
  }

  start(command: Command): Promise<void> {
    return this.perform([command, this.source.argument]);
  }

  /** Carries out a command line of cfabs. */
  async perform(args: string[]): Promise<void> {
    switch (args[0]) {
      case "test":
        await this.judge([...args, "--show"]);
        return;
      case "check":
        await this.judge(args);
        return;
      case "review":
        return this.ask(args);
      case "submit":
        return this.submit(args);
      case "add":
        await this.saveFiles();
        await this.cfabs.ask(this.source.folder, args);
        return this.start("test");
      case undefined:
      default:
        return this.write(args);
    }
  }

  async runOne(key: string): Promise<void> {
    await this.tests.store();
    const { stored, draft } = this.tests.find(key) ?? {};
    this.observer.changed();
    if (stored && !draft) {
      await this.perform(["test", this.source.argument, "--test", stored.name]);
    }
  }

  async stop(): Promise<void> {
    const latest = this.results.latest;
    await (latest?.isBusy ? latest : this.handover)?.stop();
  }

  async reply(turn: number, reply: Reply, answer: string): Promise<void> {
    const review = this.review;
    const sequel = await review?.reply(turn, reply, answer);
    this.observer.changed();
    if (!sequel || review !== this.review) {
      return;
    }
    if (sequel.kind === "test") {
      await Promise.all([this.start("test"), open(this.source.path)]);
      return;
    }
    const reference = sequel.reference ? [`--ref=${sequel.reference}`] : [];
    const { run, report } = await this.judge(["check", this.source.argument, ...reference]);
    if (report && run === this.results.latest && run.summary?.label === "UNDECIDED") {
      await this.start("review");
    }
  }

  private async ask(args: string[]): Promise<void> {
    const { run, report } = await this.judge(args);
    if (report?.questions && run === this.results.latest) {
      if (report.questions.length > 0) {
        this.review = new Review(this.cfabs, this.source, report.questions, Boolean(report.several_answers));
        this.observer.asked(this);
      } else if (!run.summary) {
        run.notes.push("No tiny input is left to ask about.");
      }
      this.observer.changed();
    }
  }

  private async submit(args: string[]): Promise<void> {
    // A key that is pressed twice must not send the source twice.
    if (this.submission?.isBusy) {
      return;
    }
    const port = vscode.workspace.getConfiguration("cfabs").get("submitPort", 27121);
    this.earlierSubmission = this.handover;
    await this.judge([...args, `--port=${port}`]);
  }

  private async judge(args: string[]): Promise<{ run: Run; report?: Report }> {
    const previous = this.results.latest;
    const run: Run = new Run(args, this.source, () => {
      this.observer.changed();
      if (run.handed !== undefined && !run.over) {
        this.observer.concluded(this, run);
      }
    });
    if (run.command === "submit") {
      this.submission = run;
    }
    this.review = undefined;
    this.results.add(run);
    this.observer.changed();
    const report = await run.perform(this.cfabs, async () => {
      await this.saveFiles(previous);
      await this.tests.store();
      if (previous?.isBusy) {
        await previous.stop();
      }
    });
    this.observer.concluded(this, run);
    await this.tests.refresh();
    this.results.close(run);
    this.observer.changed();
    return { run, report };
  }

  private saveFiles(run = this.results.latest): Promise<void> {
    return save(this.source.folder, run?.snapshot.paths ?? []);
  }

  /** Runs a command that writes a file for the user to fill in, and opens that. */
  private async write(args: string[]): Promise<void> {
    const written = await this.cfabs.ask<Written>(this.source.folder, args);
    const [file] = written.files ?? [];
    const path = file?.path ?? written.saved?.[0] ?? written.kept?.[0];
    if (path) {
      if (file ?? written.saved?.[0]) {
        this.results.latest?.snapshot.miss(this.source.resolve(path));
      }
      await open(this.source.resolve(path), file?.line);
    }
  }
}
