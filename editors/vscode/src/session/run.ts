import { type Cfabs, messageOf } from "../cfabs/client";
import type { Job } from "../cfabs/job";
import type { Diagnostic, Event, Judge, Report, Row, Shrinking, Summary } from "../cfabs/protocol";
import { Snapshot } from "./snapshot";
import type { Source } from "./source";

/** One test, check, review or submit, as far as its events have told. */
export class Run {
  readonly snapshot = new Snapshot();
  /** The source and its headers alone, which are all that the judge's verdict is about. */
  readonly text = new Snapshot();
  /** By the name of their test. A later row of a test replaces an earlier one. */
  readonly rows = new Map<string, Row>();
  diagnostics: Diagnostic[] = [];
  notes: string[] = [];
  progress = "starting";
  shrinking?: Shrinking;
  summary?: Summary;
  /** What became of the source that `submit` handed over. */
  handed?: string;
  judge?: Judge;
  error?: string;
  stopped = false;
  over = false;
  private job?: Job<Report>;

  constructor(
    readonly args: string[],
    private readonly source: Source,
    private readonly changed: () => void,
  ) {}

  get command(): string {
    return this.args[0] ?? "";
  }

  /** Holds where only one of the tests is run. */
  get isPartial(): boolean {
    return this.args.includes("--test");
  }

  /** Holds until there is nothing more to wait for, except the judge. */
  get isBusy(): boolean {
    const endsWithSummary = this.command === "test" || this.command === "check";
    return !this.over && this.handed === undefined && !(endsWithSummary && this.summary);
  }

  /** Gives nothing if the run did not come to its end. */
  async perform(cfabs: Cfabs, prepare: () => Promise<void>): Promise<Report | undefined> {
    try {
      await prepare();
      if (this.stopped) {
        return undefined;
      }
      this.snapshot.take([this.source.path]);
      this.text.take([this.source.path]);
      this.job = cfabs.start<Report>(this.source.folder, this.args, (event) => this.hear(event));
      const report = await this.job.done;
      this.diagnostics = report.diagnostics ?? this.diagnostics;
      return report;
    } catch (error) {
      this.error = this.stopped ? undefined : messageOf(error);
      return undefined;
    } finally {
      this.over = true;
      this.shrinking = undefined;
      this.changed();
    }
  }

  /** Ends once the program has. */
  async stop(): Promise<void> {
    if (!this.over) {
      this.stopped = true;
      this.job?.stop();
      await this.job?.done.catch(() => undefined);
    }
  }

  private hear(event: Event): void {
    switch (event.event) {
      case "start":
        this.snapshot.take(event.files.map((file) => this.source.resolve(file)));
        this.text.take(
          event.files.filter((file) => !event.helpers.includes(file)).map((file) => this.source.resolve(file)),
        );
        break;
      case "progress":
        this.progress = event.message;
        break;
      case "note":
        this.notes.push(event.message);
        break;
      case "test":
        if (!event.phase) {
          this.rows.set(event.generated?.path ?? event.name, event);
          this.shrinking = undefined;
        }
        break;
      case "shrinking":
        this.shrinking = event;
        break;
      case "diagnostic":
        this.diagnostics = [...this.diagnostics, event];
        break;
      case "summary":
        this.summary = event;
        break;
      case "handed":
        this.handed = event.message;
        this.notes = [];
        break;
      case "judge":
        this.judge = event;
        break;
      case "listening":
      case "received":
    }
    this.changed();
  }
}
