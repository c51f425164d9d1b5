// The few things that are done to the editor itself.

import { isAbsolute, relative } from "node:path";
import * as vscode from "vscode";

/** Opens a file, with the cursor at the end of a line if one is given. */
export async function open(path: string, line?: number | null): Promise<void> {
  const document = await vscode.workspace.openTextDocument(path);
  const end = line ? document.lineAt(Math.min(line, document.lineCount) - 1).range.end : undefined;
  await vscode.window.showTextDocument(document, { preview: false, selection: end && new vscode.Range(end, end) });
}

/** The tab is asked first: after a switch, the editor is the old one until the new file has been read. */
export function activeFile(): string | undefined {
  const input = vscode.window.tabGroups.activeTabGroup.activeTab?.input;
  const uri = input instanceof vscode.TabInputText ? input.uri : vscode.window.activeTextEditor?.document.uri;
  return uri?.scheme === "file" ? uri.fsPath : undefined;
}

export function unsavedDocuments(): vscode.TextDocument[] {
  return vscode.workspace.textDocuments.filter((document) => document.isDirty && document.uri.scheme === "file");
}

/** Saves the files under a folder, and some others. */
export async function save(folder: string, others: string[]): Promise<void> {
  for (const document of unsavedDocuments()) {
    const name = relative(folder, document.fileName);
    const wanted = (!name.startsWith("..") && !isAbsolute(name)) || others.includes(document.fileName);
    if (wanted && !(await document.save()) && document.isDirty) {
      throw new Error(`${name} could not be saved, so nothing was run.`);
    }
  }
}

/** Keeps text as it is where the editor would read links and icons into it: in notifications, labels and tooltips. */
export function inert(text: string): string {
  return text.replace(/([\]$])\(/g, "$1\u200b(");
}
