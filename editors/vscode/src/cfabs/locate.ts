import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, isAbsolute, join } from "node:path";
import * as vscode from "vscode";
import { launch } from "./job";

/** Why cfabs cannot be run. */
export type Obstacle =
  { kind: "untrusted" } | { kind: "missing"; setting: string } | { kind: "old"; found: string; needed: string };

/** Finds a cfabs that is at least as new as the extension, and gives its path. */
export async function locate(needed: string): Promise<string | Obstacle> {
  if (!vscode.workspace.isTrusted) {
    return { kind: "untrusted" };
  }
  const setting = vscode.workspace.getConfiguration("cfabs").get("path", "");
  const program = candidates(setting).find((path) => existsSync(path));
  const found = program && (await versionOf(program));
  if (!found) {
    return { kind: "missing", setting };
  }
  return found.localeCompare(needed, "en", { numeric: true }) < 0 ? { kind: "old", found, needed } : program;
}

// Only whole paths, so that no file in the user's folder is taken for cfabs.
function candidates(setting: string): string[] {
  if (setting) {
    return [setting.replace(/^~(?=[\\/])/, homedir())].filter((path) => isAbsolute(path));
  }
  // An editor that was started from the desktop often lacks the folder of `go install` in its PATH.
  const folders = [...(process.env.PATH ?? "").split(delimiter), join(homedir(), "go", "bin")];
  const name = process.platform === "win32" ? "cfabs.exe" : "cfabs";
  return folders.filter((folder) => isAbsolute(folder)).map((folder) => join(folder, name));
}

async function versionOf(program: string): Promise<string | undefined> {
  let said = "";
  try {
    await launch(program, ["--version"], homedir(), (line) => (said += line)).done;
  } catch {
    return undefined;
  }
  return /^cfabs \D*(\d+\.\d+\.\d+)/.exec(said)?.[1];
}
