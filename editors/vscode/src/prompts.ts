// The commands that begin with a question to the user.

import { resolve } from "node:path";
import * as vscode from "vscode";
import type { Cfabs } from "./cfabs/client";
import type { Written } from "./cfabs/protocol";
import { homeFolder, languageFlags } from "./round/listener";
import type { Session } from "./session/session";
import { open } from "./workbench";

export async function startRound(cfabs: Cfabs): Promise<void> {
  const folder = homeFolder();
  if (!folder) {
    throw new Error("Open a folder for the round first.");
  }
  const named = await vscode.window.showInputBox({
    prompt: "A contest's number, problems or a URL",
    placeHolder: "2195",
  });
  if (!named?.trim()) {
    return;
  }
  const args = ["new", ...languageFlags(), "--", ...named.trim().split(/\s+/)];
  const { files = [] } = await vscode.window.withProgress(
    { location: vscode.ProgressLocation.Window, title: "cfabs: fetching" },
    () => cfabs.ask<Written>(folder, args),
  );
  if (files[0]) {
    await open(resolve(folder, files[0].path));
  }
}

export async function writeHelper(session: Session): Promise<void> {
  const picked = await vscode.window.showQuickPick(
    [
      { label: "brute", description: "a slow solution that is surely right" },
      { label: "checker", description: "judges an output where several are right" },
      { label: "interactor", description: "plays the judge of an interactive problem" },
      { label: "validator", description: "says whether an input is legal" },
      { label: "gen", description: "makes inputs" },
    ],
    { placeHolder: "Write a helper" },
  );
  if (picked) {
    await session.perform(["new", picked.label, session.source.argument]);
  }
}
