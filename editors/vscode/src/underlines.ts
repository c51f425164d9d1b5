import * as vscode from "vscode";
import type { Action, Diagnostic } from "./cfabs/protocol";
import type { Desk } from "./desk";
import type { Session } from "./session/session";
import { inert } from "./workbench";

const severities = {
  error: vscode.DiagnosticSeverity.Error,
  warning: vscode.DiagnosticSeverity.Warning,
  note: vscode.DiagnosticSeverity.Information,
};

interface Underline {
  session: Session;
  path: string;
  line: number;
  diagnostic: Diagnostic;
}

/** Shows the diagnostics of each source's latest run in the editor, with their fixes, until the text changes. */
export class Underlines implements vscode.CodeActionProvider {
  static readonly fixCommand = "cfabs.fix";
  private readonly collection = vscode.languages.createDiagnosticCollection("cfabs");
  private shown: Underline[] = [];

  constructor(private readonly desk: Desk) {}

  update(): void {
    const wanted = this.desk.all.flatMap(underlinesOf);
    if (wanted.length === this.shown.length && wanted.every((u, at) => u.diagnostic === this.shown[at]?.diagnostic)) {
      return;
    }
    this.shown = wanted;
    this.collection.clear();
    this.collection.set(wanted.map((underline) => [vscode.Uri.file(underline.path), [toEditor(underline)]]));
  }

  /** A fix is offered at its line, and anywhere in the file if the user asks for fixes. */
  provideCodeActions(document: vscode.TextDocument, range: vscode.Range, context: vscode.CodeActionContext) {
    const asked = context.triggerKind === vscode.CodeActionTriggerKind.Invoke;
    const fixes = new Map<string, vscode.CodeAction>();
    for (const underline of this.shown) {
      if (underline.path === document.fileName && (asked || underline.line === range.start.line)) {
        underline.diagnostic.fixes?.forEach((fix) => fixes.set(fix.title, quickFix(underline, fix)));
      }
    }
    return [...fixes.values()];
  }

  dispose(): void {
    this.collection.dispose();
  }
}

// A diagnostic with a fix and no place stands at the top of the source.
function underlinesOf(session: Session): Underline[] {
  const run = session.results.latest;
  const placed = (run?.diagnostics ?? []).filter((diagnostic) => diagnostic.line ?? diagnostic.fixes);
  if (placed.length === 0 || run?.snapshot.isStale()) {
    return [];
  }
  return placed.map((diagnostic) => ({
    session,
    path: diagnostic.file && diagnostic.line ? session.source.resolve(diagnostic.file) : session.source.path,
    line: (diagnostic.line ?? 1) - 1,
    diagnostic,
  }));
}

function toEditor({ path, line, diagnostic }: Underline): vscode.Diagnostic {
  const document = vscode.workspace.textDocuments.find((open) => open.fileName === path);
  const text = document && line < document.lineCount ? document.lineAt(line) : undefined;
  const range = new vscode.Range(line, text?.firstNonWhitespaceCharacterIndex ?? 0, line, text?.text.length ?? 1000);
  const shown = new vscode.Diagnostic(range, diagnostic.message, severities[diagnostic.severity]);
  return Object.assign(shown, { source: "cfabs", code: diagnostic.code });
}

function quickFix(underline: Underline, fix: Action): vscode.CodeAction {
  const title = inert(fix.title);
  return Object.assign(new vscode.CodeAction(title, vscode.CodeActionKind.QuickFix), {
    diagnostics: [toEditor(underline)],
    command: { title, command: Underlines.fixCommand, arguments: [underline.session, fix] },
  });
}
