import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Job, launch } from "./job";
import { locate, type Obstacle } from "./locate";
import type { Added, Event, Trouble } from "./protocol";

/** Runs the commands of cfabs, and reads their JSON. */
export class Cfabs {
  /** Undefined while cfabs is looked for, and once it is found. */
  obstacle?: Obstacle;
  private program = Promise.resolve<string | undefined>(undefined);
  private path = "";
  private readonly jobs = new Set<Job<string>>();

  constructor(private readonly version: string) {}

  /** Looks for the program again. */
  find(): void {
    this.program = locate(this.version).then((found) => {
      [this.path, this.obstacle] = typeof found === "string" ? [found, undefined] : ["", found];
      return this.path;
    });
  }

  async isReady(): Promise<boolean> {
    return Boolean(await this.program);
  }

  /** With `hear`, the command reports its events. A command that could not do its job rejects with the reason. */
  start<Document>(folder: string, args: string[], hear?: (event: Event) => void): Job<Document> {
    let document: object | undefined;
    const flags = hear ? ["--json", "--events"] : ["--json"];
    const job = launch(this.path, [...flags, ...args], folder, (line) => {
      const value = parse(line);
      if (value && "event" in value) {
        hear?.(value as Event);
      } else {
        document = value;
      }
    });
    this.jobs.add(job);
    const done = job.done
      .finally(() => this.jobs.delete(job))
      .then((complaint) => {
        const { error, code } = (document ?? { error: complaint || "cfabs gave no result." }) as Trouble;
        if (error !== undefined) {
          throw new Error(error, { cause: code });
        }
        return document as Document;
      });
    return { done, stop: () => job.stop() };
  }

  async ask<Document>(folder: string, args: string[]): Promise<Document> {
    return this.start<Document>(folder, args).done;
  }

  /** Runs `cfabs add`. Each of the texts goes through a file, to the flag of its name. */
  async add(folder: string, args: string[], texts: Record<string, string> = {}): Promise<Added> {
    const scratch = await mkdtemp(join(tmpdir(), "cfabs-editor-"));
    try {
      const flags = [];
      for (const [flag, text] of Object.entries(texts)) {
        await writeFile(join(scratch, flag), text);
        flags.push(`--${flag}=${join(scratch, flag)}`);
      }
      return await this.ask<Added>(folder, ["add", ...args, ...flags]);
    } finally {
      await rm(scratch, { recursive: true, force: true });
    }
  }

  dispose(): void {
    this.jobs.forEach((job) => job.stop());
  }
}

// A killed program may leave half a line.
function parse(line: string): object | undefined {
  try {
    return JSON.parse(line) as object;
  } catch {
    return undefined;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
