import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import * as vscode from "vscode";

/** One run of a program. */
export interface Job<Result> {
  done: Promise<Result>;
  /** Acts as Ctrl-C does. */
  stop(): void;
}

const longestComplaint = 4000;

/** Starts a program with no shell, and passes on each line that it prints. The result is its standard error. */
export function launch(program: string, args: string[], folder: string, hear: (line: string) => void): Job<string> {
  if (!vscode.workspace.isTrusted) {
    throw new Error("Nothing is run in a folder that you do not trust.");
  }
  const child = spawn(program, args, { cwd: folder, stdio: ["ignore", "pipe", "pipe"], windowsHide: true });
  const stop = () => void child.kill("SIGINT");
  let complaint = "";
  createInterface({ input: child.stdout }).on("line", hear);
  child.stderr.setEncoding("utf8").on("data", (text: string) => {
    complaint = (complaint + text).slice(-longestComplaint);
  });
  const done = new Promise<string>((resolve, reject) => {
    child.on("error", reject).on("close", () => resolve(complaint));
  });
  return { done, stop };
}
