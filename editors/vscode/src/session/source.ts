import { basename, dirname, resolve } from "node:path";
import * as vscode from "vscode";

/** A solution's file. cfabs runs in its folder. */
export class Source {
  readonly folder: string;
  readonly name: string;
  /** How the command line names it. */
  readonly argument: string;

  constructor(readonly path: string) {
    this.folder = dirname(path);
    this.name = basename(path);
    this.argument = this.name.startsWith("-") ? `./${this.name}` : this.name;
  }

  /** Spells a path from cfabs as the editor does. */
  resolve(path: string): string {
    return vscode.Uri.file(resolve(this.folder, path)).fsPath;
  }
}
