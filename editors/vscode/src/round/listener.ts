import { resolve } from "node:path";
import * as vscode from "vscode";
import { type Cfabs, messageOf } from "../cfabs/client";
import type { Job } from "../cfabs/job";
import type { Event } from "../cfabs/protocol";
import type { ListenerState } from "../panel/state";

/** Keeps `cfabs fetch --listen` going in the workspace's folder. */
export class Listener {
  state: ListenerState = { kind: "off" };
  private job?: Job<unknown>;
  private queue = Promise.resolve();

  /** `arrived` gets the source of the problem that a click began with, and nothing for the others. */
  constructor(
    private readonly cfabs: Cfabs,
    private readonly changed: () => void,
    private readonly arrived: (source?: string) => void,
  ) {}

  /** Follows the settings as they are now. */
  restart(): void {
    this.queue = this.queue.then(async () => {
      const old = this.job;
      this.job = undefined;
      old?.stop();
      await old?.done.catch(() => undefined);
      const [folder, settings] = [homeFolder(), vscode.workspace.getConfiguration("cfabs")];
      this.show({ kind: folder ? "off" : "homeless" });
      if (folder && settings.get("listen") && (await this.cfabs.isReady())) {
        this.listen(folder, settings.get("port", 10043));
      }
    });
  }

  private listen(folder: string, port: number): void {
    const args = ["fetch", "--listen", "--create", `--port=${port}`, ...languageFlags()];
    const job = this.cfabs.start(folder, args, (event) => this.hear(folder, event));
    const ended = (message: string) => {
      if (this.job === job) {
        this.show({ kind: "failed", message });
      }
    };
    this.job = job;
    job.done.then(
      () => ended("The listener was stopped."),
      (error: unknown) => ended(explain(error, port)),
    );
  }

  private hear(folder: string, event: Event): void {
    if (event.event === "listening") {
      this.show({ kind: "listening", url: event.url });
    } else if (this.state.kind !== "listening") {
      return;
    } else if (event.event === "note") {
      this.show({ ...this.state, note: event.message });
    } else if (event.event === "received") {
      this.show({ ...this.state, note: undefined });
      this.arrived(event.first && event.files[0] ? resolve(folder, event.files[0].path) : undefined);
    }
  }

  private show(state: ListenerState): void {
    this.state = state;
    this.changed();
  }
}

function explain(error: unknown, port: number): string {
  return error instanceof Error && error.cause === "port-taken"
    ? `Port ${port} is taken, perhaps by another window, so no problems arrive here.`
    : messageOf(error);
}

/** The folder in which new sources are created. */
export function homeFolder(): string | undefined {
  return vscode.workspace.workspaceFolders?.find((folder) => folder.uri.scheme === "file")?.uri.fsPath;
}

export function languageFlags(): string[] {
  const language = vscode.workspace.getConfiguration("cfabs").get<string>("language");
  return language ? [`--lang=${language}`] : [];
}
