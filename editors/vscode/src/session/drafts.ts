import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

/** What the boxes of a test hold that is not stored yet. */
export interface Draft {
  input: string;
  answer: string;
  /** Why it could not be stored. */
  error?: string;
}

/** Keeps a source's drafts across restarts. The editor's own storage is written too late to outlast a crash. */
export class DraftFile {
  private readonly path: string;

  constructor(storage: string, source: string) {
    this.path = join(storage, `${createHash("sha256").update(source).digest("hex")}.json`);
  }

  read(): Map<string, Draft> {
    try {
      return new Map(JSON.parse(readFileSync(this.path, "utf8")) as [string, Draft][]);
    } catch {
      return new Map();
    }
  }

  write(drafts: [string, Draft][]): void {
    if (drafts.length === 0) {
      rmSync(this.path, { force: true });
      return;
    }
    mkdirSync(dirname(this.path), { recursive: true });
    writeFileSync(`${this.path}.new`, JSON.stringify(drafts));
    renameSync(`${this.path}.new`, this.path);
  }
}
