import { readFile, rm, writeFile } from "node:fs/promises";
import { randomUUID } from "node:crypto";
import { type Cfabs, messageOf } from "../cfabs/client";
import type { ListedTest, Listing } from "../cfabs/protocol";
import type { Draft, DraftFile } from "./drafts";
import type { Source } from "./source";

/** A test as the panel has it: stored, drafted, or both. Its key stays the same when a draft is stored. */
export interface Entry {
  key: string;
  stored?: ListedTest;
  draft?: Draft;
  /** What cfabs had against it when it stored it. */
  warning?: string;
}

/** A source's tests, with the user's edits. An edit is kept as a draft until cfabs has stored it. */
export class Tests {
  listing?: Listing;
  error?: string;
  /** Counts the edits. */
  edits = 0;
  deleted?: { title: string; restore: () => Promise<void> };
  private readonly drafts: Map<string, Draft>;
  /** The names that new tests got, by their keys. Any other test has its name for a key. */
  private readonly names = new Map<string, string>();
  private readonly warnings = new Map<string, string>();
  private queue = Promise.resolve();

  constructor(
    private readonly cfabs: Cfabs,
    private readonly source: Source,
    private readonly file: DraftFile,
  ) {
    this.drafts = file.read();
  }

  get entries(): Entry[] {
    const keys = new Map([...this.names].map(([key, name]) => [name, key]));
    const stored = new Map((this.listing?.tests ?? []).map((test) => [keys.get(test.name) ?? test.name, test]));
    return [...new Set([...stored.keys(), ...this.drafts.keys()])].map((key) => ({
      key,
      stored: stored.get(key),
      draft: this.drafts.get(key),
      warning: this.warnings.get(key),
    }));
  }

  find(key: string): Entry | undefined {
    return this.entries.find((entry) => entry.key === key);
  }

  refresh(): Promise<void> {
    return this.inTurn(() => this.list());
  }

  /** Starts a new test, from the text of another if one is given, and returns its key. */
  create(like?: ListedTest): string {
    const key = randomUUID();
    this.edit(key, { input: like?.input?.text.trimEnd() ?? "", answer: like?.answer?.text.trimEnd() ?? "" });
    return key;
  }

  edit(key: string, draft: Draft): void {
    this.edits++;
    this.drafts.set(key, draft);
    this.remember();
  }

  /** Stores the drafts. One that cfabs refuses stays, with the reason. */
  async store(): Promise<void> {
    if (this.drafts.size === 0) {
      return;
    }
    await this.inTurn(async () => {
      await this.list();
      for (const { key, stored, draft } of this.entries) {
        if (draft && (stored || (draft.input + draft.answer).trim())) {
          await this.storeOne(key, draft, stored).catch((error: unknown) => (draft.error = messageOf(error)));
        }
      }
      this.remember();
    });
  }

  /** Deletes a test with its draft, and keeps both at hand until the next one is deleted. */
  delete(key: string, title: string): Promise<void> {
    return this.inTurn(async () => {
      const { stored, draft } = this.find(key) ?? {};
      const paths = (stored?.files ?? []).map((file) => this.source.resolve(file));
      const files = await Promise.all(paths.map(async (path) => ({ path, bytes: await readFile(path) })));
      this.deleted = {
        title,
        restore: async () => {
          // The name may have gone to another test since.
          for (const file of files) {
            await writeFile(file.path, file.bytes, { flag: "wx" });
          }
          if (draft) {
            this.edit(key, draft);
          }
          this.deleted = undefined;
          await this.refresh();
        },
      };
      for (const path of paths) {
        await rm(path);
      }
      this.drafts.delete(key);
      this.names.delete(key);
      this.warnings.delete(key);
      this.remember();
      await this.list();
    });
  }

  private async storeOne(key: string, draft: Draft, stored?: ListedTest): Promise<void> {
    const twin = this.listing?.tests.find((test) => isSame(test, draft));
    if (twin && twin !== stored) {
      throw new Error(`This is the same as ${twin.name}. Change it, or delete it.`);
    }
    if (!twin) {
      const added = await this.cfabs.add(
        this.source.folder,
        [this.source.argument, "--one-case", ...(stored ? [`--replace=${stored.name}`] : [])],
        { input: draft.input, ...(draft.answer.trim() ? { answer: draft.answer } : {}) },
      );
      await this.list();
      const test = this.listing?.tests.find((test) => test.files[0] === added.tests[0]?.path);
      if (!test || added.tests[0]?.known) {
        throw new Error("Another test has this input already. Change it, or delete it.");
      }
      this.names.set(key, test.name);
      this.warnings.set(key, added.warnings.join("\n"));
    }
    // The user may have typed on meanwhile.
    if (this.drafts.get(key) === draft) {
      this.drafts.delete(key);
    }
  }

  private async list(): Promise<void> {
    try {
      this.listing = await this.cfabs.ask<Listing>(this.source.folder, ["test", "--list", this.source.argument]);
      this.error = undefined;
    } catch (error) {
      this.error = messageOf(error);
    }
  }

  private remember(): void {
    this.file.write([...this.drafts].map(([key, draft]) => [this.names.get(key) ?? key, draft]));
  }

  // A listing that began before a write must not end after it.
  private inTurn(work: () => Promise<void>): Promise<void> {
    const done = this.queue.then(work);
    this.queue = done.catch(() => undefined);
    return done;
  }
}

/** Only a test of the user's own can be changed, and only in a box that holds all of it. */
export function isEditable({ stored }: Entry): boolean {
  return !stored || (stored.files.length > 0 && isWhole(stored));
}

export function isWhole(test: ListedTest): boolean {
  return !test.input?.cut && !test.answer?.cut;
}

function isSame(test: ListedTest, draft: Draft): boolean {
  const same = (stored: string | undefined, drafted: string) => (stored ?? "").trimEnd() === drafted.trimEnd();
  return isWhole(test) && same(test.input?.text, draft.input) && same(test.answer?.text, draft.answer);
}
