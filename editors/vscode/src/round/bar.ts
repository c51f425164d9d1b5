import { resolve } from "node:path";
import * as vscode from "vscode";
import type { Cfabs } from "../cfabs/client";
import type { Standing } from "../cfabs/protocol";
import { inert, open, unsavedDocuments } from "../workbench";

/** The round in the status bar, as `cfabs status` has it. */
export class RoundBar {
  private readonly item = vscode.window.createStatusBarItem("cfabs.round", vscode.StatusBarAlignment.Left);
  private folder = "";
  private problems: Standing[] = [];
  private asked = 0;

  constructor(private readonly cfabs: Cfabs) {
    this.item.name = "cfabs round";
    this.item.command = "cfabs.problems";
  }

  async refresh(folder: string | undefined): Promise<void> {
    const turn = ++this.asked;
    let problems: Standing[] = [];
    if (folder && (await this.cfabs.isReady())) {
      // A folder with no round has nothing to show.
      const status = await this.cfabs.ask<{ problems: Standing[] }>(folder, ["status"]).catch(() => undefined);
      problems = status?.problems ?? [];
    }
    if (turn === this.asked) {
      [this.folder, this.problems] = [folder ?? "", problems];
      this.draw();
    }
  }

  draw(): void {
    if (this.problems.length === 0) {
      this.item.hide();
      return;
    }
    const marks = this.problems.map((problem) =>
      `${inert(this.nameOf(problem))} ${this.describe(problem).icon}`.trim(),
    );
    const lines = this.problems.map((problem) =>
      inert(`${problem.id} ${problem.title}: ${this.describe(problem).words}`),
    );
    this.item.text = `cfabs ${marks.join(" · ")}`;
    this.item.tooltip = lines.join("\n");
    this.item.accessibilityInformation = { label: lines.join(". ") };
    this.item.show();
  }

  /** Lets the user pick a problem, and opens its source. */
  async pick(): Promise<void> {
    const items = this.problems.map((problem) => ({
      label: inert(`${this.nameOf(problem)} ${problem.title}`),
      description: `${this.describe(problem).icon} ${inert(this.describe(problem).words)}`,
      source: problem.source,
    }));
    const placeHolder = items.length > 0 ? "Go to a problem" : "This folder has no round yet";
    const picked = await vscode.window.showQuickPick(items, { placeHolder });
    if (picked?.source) {
      await open(resolve(this.folder, picked.source));
    }
  }

  dispose(): void {
    this.item.dispose();
  }

  /** In one contest the letter is enough. It comes first in the list, so that typing it picks the problem. */
  private nameOf(problem: Standing): string {
    const contests = new Set(this.problems.map(({ id, index }) => id.slice(0, -index.length)));
    return contests.size === 1 ? problem.index : problem.id;
  }

  private describe(problem: Standing): { icon: string; words: string } {
    const { source, verdict, changed, judge } = problem;
    const path = source && vscode.Uri.file(resolve(this.folder, source)).fsPath;
    const unsaved = unsavedDocuments().some((document) => document.fileName === path);
    const { icon, label } = outcomeOf(problem);
    const local = verdict ? label + (changed || unsaved ? ", changed since" : "") : "not tested";
    const words = judge ? `${local} · judge: ${judge.message}` : local;
    if (judge?.current && !unsaved) {
      return { icon: { pass: "$(pass-filled)", fail: "$(error)", doubt: "$(watch)" }[judge.tone], words };
    }
    if (!verdict || changed || unsaved) {
      return { icon: verdict ? "$(edit)" : "", words };
    }
    return { icon, words };
  }
}

/** Only what is green in the panel gets a tick, and only what is red a cross. */
function outcomeOf({ verdict, unchecked, ready, changed }: Standing): { icon: string; label: string } {
  if (verdict !== "AC" && verdict !== "UNDECIDED") {
    return { icon: "$(close)", label: verdict ?? "" };
  }
  const icon = ready ? "$(question)" : "$(warning)";
  if (verdict === "UNDECIDED") {
    return { icon, label: verdict };
  }
  if (!ready && !changed) {
    return { icon, label: "NOT READY" };
  }
  return unchecked ? { icon, label: "ANSWERS UNCHECKED" } : { icon: "$(check)", label: verdict };
}
