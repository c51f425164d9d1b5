import type { Row } from "../cfabs/protocol";
import type { Run } from "./run";
import type { Tests } from "./tests";

/** The latest row of a test. It is stale if the source or the test has changed since, or if another is on its way. */
export interface Result {
  row: Row;
  run: Run;
  stale: boolean;
}

/** The runs whose rows are shown: the last of all the tests, and those of single tests since. */
export class Results {
  /** How many runs there have been. */
  count = 0;
  private runs: Run[] = [];
  /** For each run that is over, its tests as text, by their names. */
  private readonly tested = new WeakMap<Run, Map<string, string>>();
  private editsBefore = 0;

  constructor(private readonly tests: Tests) {}

  get latest(): Run | undefined {
    return this.runs.at(-1);
  }

  add(run: Run): void {
    this.runs.push(run);
    this.count++;
    this.editsBefore = this.tests.edits;
  }

  /** Takes the tests that are listed now for those that the run had, with any that it saved. */
  close(run: Run): void {
    this.tested.set(run, this.texts());
    if (!run.isPartial) {
      this.runs = this.runs.slice(Math.max(this.runs.indexOf(run), 0));
    }
  }

  /** Holds if the latest run no longer speaks for the source and all its tests. */
  isStale(): boolean {
    const run = this.latest;
    const [then, now] = [run && this.tested.get(run), this.texts()];
    const otherTests = then && (then.size !== now.size || [...now].some(([name, text]) => then.get(name) !== text));
    return Boolean(otherTests) || this.tests.edits !== this.editsBefore || Boolean(run?.snapshot.isStale());
  }

  byTest(): Map<string, Result> {
    const results = new Map<string, Result>();
    const now = this.texts();
    const lastWhole = this.runs.map((run) => run.isPartial).lastIndexOf(false);
    this.runs.forEach((run, at) => {
      const [then, outdated] = [this.tested.get(run), at < lastWhole || run.snapshot.isStale()];
      for (const [name, row] of run.rows) {
        // A row with no test, such as that of a build, lasts only until the next run. That of a deleted test goes.
        if (now.has(name) || (run === this.latest && !then?.has(name))) {
          results.set(name, { row, run, stale: outdated || (then !== undefined && then.get(name) !== now.get(name)) });
        }
      }
    });
    return results;
  }

  private texts(): Map<string, string> {
    return new Map(this.tests.listing?.tests.map((test) => [test.name, JSON.stringify(test)]));
  }
}
