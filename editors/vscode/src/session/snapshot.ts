import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { unsavedDocuments } from "../workbench";

/** The texts that a result belongs to. */
export class Snapshot {
  private readonly digests = new Map<string, string>();

  get paths(): string[] {
    return [...this.digests.keys()];
  }

  /** A file that was taken earlier keeps its earlier text. */
  take(paths: string[]): void {
    for (const path of paths.filter((path) => !this.digests.has(path))) {
      this.digests.set(path, digestOf(path));
    }
  }

  /** Counts a file that the result did without, such as a new helper. */
  miss(path: string): void {
    this.digests.set(path, this.digests.get(path) ?? "");
  }

  /** Holds if one of the files now reads otherwise, in the editor or on the disk. */
  isStale(): boolean {
    return (
      unsavedDocuments().some((document) => this.digests.has(document.fileName)) ||
      [...this.digests].some(([path, digest]) => digestOf(path) !== digest)
    );
  }
}

function digestOf(path: string): string {
  try {
    return createHash("sha256").update(readFileSync(path)).digest("hex");
  } catch {
    return "";
  }
}
