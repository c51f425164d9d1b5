import type { Cfabs } from "./cfabs/client";
import { type Observer, Session } from "./session/session";
import { Source } from "./session/source";
import { activeFile } from "./workbench";

/** Keeps a session for each source, and knows which one the user is at. In a helper or a test, that stays the last. */
export class Desk {
  current?: Session;
  private readonly sessions = new Map<string, Session>();
  private following = Promise.resolve();
  private followed?: string;

  constructor(
    private readonly cfabs: Cfabs,
    private readonly storage: string,
    private readonly observer: Observer,
  ) {}

  get all(): Session[] {
    return [...this.sessions.values()];
  }

  find(path: string): Session | undefined {
    return this.sessions.get(path);
  }

  /** Gives the session for the file in the editor, once cfabs has said whether that is a solution. */
  async follow(): Promise<Session | undefined> {
    if (!(await this.cfabs.isReady())) {
      return undefined;
    }
    const path = activeFile();
    if (path && path !== this.followed) {
      this.followed = path;
      this.following = this.turnTo(path);
    }
    for (let awaited; awaited !== this.following;) {
      await (awaited = this.following);
    }
    return this.current;
  }

  /** Reads the tests again, after files have changed. */
  async refresh(): Promise<void> {
    await this.current?.tests.refresh();
    this.observer.changed();
  }

  private async turnTo(path: string): Promise<void> {
    let session = this.sessions.get(path);
    if (session) {
      this.current = session;
      void this.refresh();
    } else {
      session = new Session(this.cfabs, new Source(path), this.storage, this.observer);
      await session.tests.refresh();
      if (session.tests.listing?.problem !== null && this.followed === path) {
        this.sessions.set(path, session);
        this.current = session;
      }
    }
    this.observer.changed();
  }
}
