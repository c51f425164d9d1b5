import * as vscode from "vscode";
import { App } from "./app";
import type { Action } from "./cfabs/protocol";
import { View } from "./panel/view";
import { startRound, writeHelper } from "./prompts";
import { commands, Session } from "./session/session";
import { Underlines } from "./underlines";

export function activate(context: vscode.ExtensionContext): void {
  const app = new App(context);
  context.subscriptions.push(
    app.cfabs,
    app.bar,
    app.underlines,
    vscode.window.registerWebviewViewProvider(View.id, app.view, { webviewOptions: { retainContextWhenHidden: true } }),
    vscode.languages.registerCodeActionsProvider({ scheme: "file" }, app.underlines, {
      providedCodeActionKinds: [vscode.CodeActionKind.QuickFix],
    }),
    ...registerCommands(app),
    ...watch(app),
  );
  app.begin();
}

function registerCommands(app: App): vscode.Disposable[] {
  const register = (name: string, work: (...args: unknown[]) => Promise<unknown>) =>
    vscode.commands.registerCommand(name, (...args: unknown[]) => app.guard(work(...args)));
  const inSession = (name: string, work: (session: Session) => Promise<void>) =>
    register(`cfabs.${name}`, async () => {
      const session = await app.session();
      await (session && work(session));
    });
  return [
    ...commands.map((command) => inSession(command, (session) => session.start(command))),
    inSession("stop", (session) => session.stop()),
    inSession("add", (session) => app.serve(session, { type: "add" })),
    inSession("helper", writeHelper),
    register("cfabs.problems", () => app.bar.pick()),
    register("cfabs.new", async () => {
      await app.view.reveal(false);
      await ((await app.cfabs.isReady()) ? startRound(app.cfabs) : undefined);
    }),
    // A link can name a command too, but cannot give it a session.
    register(Underlines.fixCommand, async (session, fix) => {
      await (session instanceof Session ? session.perform((fix as Action).args) : undefined);
    }),
  ];
}

function watch(app: App): vscode.Disposable[] {
  const files = vscode.workspace.createFileSystemWatcher("**");
  const onDisk = (file: vscode.Uri) => app.touched(file.fsPath);
  return [
    files,
    files.onDidChange(onDisk),
    files.onDidCreate(onDisk),
    files.onDidDelete(onDisk),
    vscode.workspace.onDidSaveTextDocument((document) => onDisk(document.uri)),
    vscode.window.onDidChangeWindowState(() => app.follow()),
    vscode.workspace.onDidChangeTextDocument(app.changed),
    vscode.workspace.onDidCloseTextDocument(app.changed),
    vscode.window.onDidChangeActiveTextEditor(() => app.follow()),
    vscode.workspace.onDidGrantWorkspaceTrust(() => app.begin()),
    vscode.workspace.onDidChangeWorkspaceFolders(() => app.begin()),
    vscode.workspace.onDidChangeConfiguration((change) => {
      if (change.affectsConfiguration("cfabs")) {
        app.begin();
      }
    }),
  ];
}
