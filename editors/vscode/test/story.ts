// One round in a real VS Code, from a folder that is not trusted to the judge's verdict. Each step builds on the last.

import assert from "node:assert/strict";
import { existsSync, rmSync } from "node:fs";
import { type Editor, keys } from "./editor";
import type { Lab } from "./lab";
import { hostile, printing } from "./round";
import { eventually, sendRound } from "./site";

interface Scene {
  lab: Lab;
  editor: Editor;
  submitPort: number;
}

/** A line of shell that adds flags to each check that the extension starts. */
const checkWith = (flags: string) => `case " $* " in *" check "*) set -- "$@" ${flags};; esac`;

/** Sets out the first step: a folder that tries to name its own cfabs, an old cfabs, and a port that is taken. */
export function prepare(lab: Lab, submitPort: number): object {
  lab.install(`touch '${lab.root}/ran'; echo cfabs version 0.1.0`);
  lab.write("notes.py", "");
  lab.write("hijack", `#!/bin/sh\ntouch '${lab.root}/hijacked'\n`);
  lab.write(".vscode/settings.json", JSON.stringify({ "cfabs.path": lab.path("hijack") }));
  return { "cfabs.port": lab.site.port, "cfabs.submitPort": submitPort, "cfabs.language": "py" };
}

export const steps: [string, (scene: Scene) => Promise<void>][] = [];
const step = (name: string, work: (scene: Scene) => Promise<void>) => steps.push([name, work]);

step("nothing runs in a folder that is not trusted", async ({ lab, editor }) => {
  await editor.panel.getByText("This folder is not trusted").waitFor();
  await editor.open("notes.py");
  await editor.page.keyboard.press(keys.test);
  await editor.picture("untrusted");
  // Otherwise it would be taken for the solution of some problem.
  await editor.page.locator(".tab", { hasText: "notes.py" }).click({ button: "middle" });
  await editor.press("Manage trust");
  const trust = editor.page.getByRole("button", { name: /^Trust\b/ }).first();
  await trust.waitFor();
  assert.ok(!existsSync(lab.path("../ran")));
  await trust.press("Enter");
});

step("it says how to install cfabs, and the folder cannot name another program", async ({ lab, editor }) => {
  await editor.panel.getByText("cfabs is too old").waitFor();
  assert.ok(existsSync(lab.path("../ran")));
  assert.ok(!existsSync(lab.path("../hijacked")));
  await editor.page.getByRole("button", { name: /^Close Modal Editor/ }).click();
  rmSync(lab.installed);
  await editor.press("Look again");
  await editor.panel.getByText("cfabs was not found").waitFor();
  await editor.panel.getByText("go install ./cmd/cfabs").waitFor();
  await editor.picture("missing");
  lab.install();
  await editor.press("Look again");
});

step("a port that is taken is a short message", async ({ lab, editor }) => {
  await editor.panel.getByText(`Port ${lab.site.port} is taken`).waitFor();
  await editor.picture("port");
  lab.write(".vscode/settings.json", JSON.stringify({ "cfabs.port": 0 }));
});

step("a round arrives, and its first source opens", async ({ lab, editor }) => {
  const listening = await editor.panel.getByText("Listening on port").innerText();
  await editor.picture("welcome");
  await sendRound(Number(/\d+/.exec(listening)?.[0]));
  await editor.tab("A.py").waitFor();
  await editor.panel.getByRole("heading", { name: "9000A Warmest Day" }).waitFor();
  await editor.page.locator(".statusbar").getByText("cfabs A · B · C").waitFor();
  await eventually("the statements", async () => (await lab.cfabs("show", "C")).includes("knife"));
  assert.equal(await editor.card("sample 1").locator("textarea").count(), 0, "a sample cannot be edited");
  await editor.picture("arrived");
});

step("a sample fails, with its token marked", async ({ lab, editor }) => {
  await editor.type(printing("a[1]"));
  await editor.page.keyboard.press(keys.test);
  await editor.verdict("Wrong answer on sample 1");
  assert.equal(lab.read("A.py"), printing("a[1]"), "the source is saved first");
  assert.deepEqual(await editor.card("sample 1").locator("mark").allInnerTexts(), ["6", "1"]);
  const labels = await editor.card("sample 1").locator(".label").allInnerTexts();
  assert.deepEqual(labels, ["Case 2 of 2", "Expected", "Your output", "Input"]);
  await editor.picture("failed");
});

step("the source is fixed, and green lasts only as long as its text", async ({ lab, editor }) => {
  await editor.type(printing("max([1] + a)"));
  await editor.page.keyboard.press(keys.test);
  await editor.verdict(/^AC 1 test/);
  await editor.picture("passed");
  const green = editor.panel.locator(".pass:not(.stale)").first();
  await editor.page.keyboard.type("#");
  await green.waitFor({ state: "detached" });
  await editor.picture("stale");
  await editor.page.keyboard.press("Control+Z");
  await editor.verdict(/^AC/);
  lab.write("A.py", printing("0"));
  await green.waitFor({ state: "detached" });
  await editor.page.locator(".view-lines").getByText("print(0)").waitFor();
});

step("a test is added, edited, kept through a reload, and deleted", async ({ lab, editor }) => {
  await editor.type(printing("max([1] + a)"));
  await editor.press("Add a test");
  await editor.card("new test").locator("textarea:focus").waitFor();
  await editor.page.keyboard.type("2\n3 8");
  await editor.page.keyboard.press("Tab");
  await editor.page.keyboard.type("7");
  await editor.picture("draft");
  await editor.page.keyboard.press("Control+Enter");
  const card = editor.card("my-1");
  await editor.verdict("Wrong answer on tests/9000A/my-1.in");
  assert.equal(lab.read("tests/9000A/my-1.in"), "1\n2\n3 8\n");
  assert.deepEqual(await card.locator("mark").allTextContents(), ["7", "8"]);
  await editor.picture("own-test");
  await editor.press("Delete", card);
  await editor.panel.getByText("Deleted my-1.").waitFor();
  assert.equal(await editor.panel.locator(".card").count(), 1, "its result goes with it");
  await editor.press("Undo");

  await card.getByLabel("Expected").fill("8");
  await card.getByText("not saved").waitFor();
  await editor.open("B.py");
  await editor.panel.getByRole("heading", { name: /9000B/ }).waitFor();
  await editor.page.reload();
  await editor.panel.getByText("Listening on port").waitFor();
  await editor.open("A.py");
  assert.equal(await card.getByLabel("Expected").inputValue(), "8");
  assert.equal(lab.read("tests/9000A/my-1.ans"), "7\n");
  await editor.press("Test");
  await editor.verdict(/^AC 2 tests/);
  assert.equal(lab.read("tests/9000A/my-1.ans"), "8\n");

  await editor.unfold(card);
  await editor.press("Delete", card);
  await card.waitFor({ state: "detached" });
  assert.ok(!existsSync(lab.path("tests/9000A/my-1.ans")));
  await editor.press("Undo");
  await card.waitFor();
  assert.equal(lab.read("tests/9000A/my-1.ans"), "8\n");
});

step("a review finds the bug, from the keyboard", async ({ lab, editor }) => {
  const question = editor.panel.locator(".question");
  const asked = (number: number) => question.getByText(new RegExp(`^${number} of`)).waitFor();
  await editor.page.keyboard.press(keys.review);
  await editor.panel.locator(".question:focus").waitFor();
  await editor.picture("review");
  await editor.page.keyboard.press("y");
  await asked(2);
  assert.ok(existsSync(lab.path("tests/9000A/review-1.in")));
  await editor.page.keyboard.press("u");
  await asked(1);
  assert.ok(!existsSync(lab.path("tests/9000A/review-1.in")));
  for (let number = 1; ; number++) {
    await asked(number);
    const [, list = "", output] = await question.locator("dd").allInnerTexts();
    const largest = String(Math.max(...list.split(" ").map(Number)));
    await editor.page.keyboard.press(output === largest ? "s" : "n");
    if (output !== largest) {
      await question.locator("textarea:focus").waitFor();
      await editor.page.keyboard.type(largest);
      await editor.picture("review-answer");
      await editor.page.keyboard.press("Enter");
      await question.locator("textarea").waitFor({ state: "detached" });
      assert.equal(lab.read("tests/9000A/review-1.ans"), `${largest}\n`);
      await editor.page.keyboard.press("q");
      break;
    }
  }
  await editor.verdict("Wrong answer on tests/9000A/review-1.in");
  await editor.picture("reviewed");
});

step("a check can be stopped", async ({ lab, editor }) => {
  lab.install(`${checkWith("--time 1h")}; exec '${lab.binary}' "$@"`);
  await editor.type(printing("max(a[:20])"));
  await editor.page.keyboard.press(keys.check);
  await editor.panel.locator(".card.pass:not(.stale)", { hasText: "review-1" }).waitFor();
  await editor.press("Stop");
  await editor.panel.getByText("Stopped.").waitFor();
  await editor.panel.locator(".busy").waitFor({ state: "hidden" });
  assert.equal(await editor.panel.locator(".summary").count(), 0);
  lab.install();
});

step("the quick fix writes the brute force, and opens it at its function", async ({ lab, editor }) => {
  await editor.enter();
  await editor.page.keyboard.press(keys.check);
  await editor.verdict(/ANSWERS UNCHECKED|NOT READY/);
  await editor.page
    .locator(".statusbar")
    .getByLabel(/Warmest Day: (ANSWERS UNCHECKED|NOT READY)/)
    .first()
    .waitFor();
  await editor.page.locator(".squiggly-info, .squiggly-warning").first().waitFor();
  await editor.quickFix("Write a brute force");
  await editor.tab("brute.py").waitFor();
  await editor.panel.locator(".summary.stale").waitFor();
  const line =
    lab
      .read("tests/9000A/brute.py")
      .split("\n")
      .findIndex((text) => text.startsWith("def solve(")) + 1;
  await editor.page.locator(".statusbar").getByText(`Ln ${line},`).waitFor();
  await editor.page.keyboard.insertText("\n    return max(a)");
  await editor.page.locator(".tab.active.dirty").waitFor();
});

step("a generated failure is seen as it shrinks", async ({ lab, editor }) => {
  // The events pause at the failure for as long as this file is there.
  lab.write("../hold", "");
  lab.install(`${checkWith("--seed 1")}; '${lab.binary}' "$@" | while IFS= read -r line; do printf '%s\\n' "$line"
    case $line in '{"event":"shrinking"'*) while [ -e ../hold ]; do sleep 0.05; done;; esac; done`);
  await editor.page.keyboard.press(keys.check);
  await editor
    .card("shrinking")
    .getByText(/\d+ tokens/)
    .waitFor();
  await editor.picture("shrinking");
  const tokens = async (text: Promise<string>) => (await text).trim().split(/\s+/).length;
  const before = await tokens(editor.card("shrinking").locator("pre").innerText());
  rmSync(lab.path("../hold"));
  await editor.verdict("Wrong answer on a generated input");
  lab.install();
  const input = editor.card("found-1").getByLabel("Input").inputValue();
  assert.equal(`${await input}\n`, lab.read("tests/9000A/found-1.in"));
  assert.ok((await tokens(input)) < before);
  await editor.card("found-1").getByText("Expected, from brute.py").waitFor();
  await editor.picture("shrunk");
});

step("the hand-over gets the judge's verdict", async ({ lab, editor, submitPort }) => {
  await editor.open("A.py");
  await editor.page.keyboard.press(keys.submit);
  await editor.panel.getByRole("button", { name: "Submit anyway" }).waitFor();
  await editor.verdict("Nothing was handed over");
  await editor.picture("held-back");
  await editor.type(printing("max(a)"));
  await editor.page.keyboard.press(keys.submit);
  const { text, submission } = await lab.site.takeSource(submitPort);
  assert.equal(text, printing("max(a)"));
  await editor.panel.locator(".handover.doubt").waitFor();
  await editor.picture("judging");
  // Another run does not end the wait.
  await editor.press("Test");
  await editor.panel.getByRole("button", { name: "Check" }).nth(1).waitFor();
  submission.verdict = "WRONG_ANSWER";
  await editor.panel.locator(".handover.fail", { hasText: "Wrong answer on pretest 2" }).waitFor();
  await editor.page
    .locator(".statusbar")
    .getByLabel(/Wrong answer on pretest 2/)
    .first()
    .waitFor();
  await editor.picture("judged");
  lab.write("tests/9000A/brute.py", printing("sorted(a)[-1]"));
  await editor.panel.locator(".summary.stale").waitFor();
  assert.equal(await editor.panel.locator(".handover.stale").count(), 0, "the judge saw no helper");
});

step("hostile text stays text, and a huge output is cut around its token", async ({ lab, editor }) => {
  const numbers = Array.from({ length: 300_000 }, (_, at) => at);
  lab.write("tests/9000B/long.in", `${numbers.join(" ")}\n`);
  lab.write("tests/9000B/long.ans", `${numbers.join(" ").replace(" 250000 ", " 7 ")}\n`);
  await editor.open("B.py");
  await editor.type("import sys\nline = input()\nprint(line[:99], file=sys.stderr)\nprint(line)\n");
  await editor.page.keyboard.press(keys.test);
  await editor.verdict("on tests/9000B/long.in");
  assert.deepEqual(await editor.card("long").locator("mark").allInnerTexts(), ["7", "250000"]);
  assert.equal(await editor.card("long").locator("textarea").count(), 0, "half a test cannot be saved over the whole");
  await editor.picture("huge");
  await editor.unfold(editor.card("sample 1"));
  assert.deepEqual(await editor.card("sample 1").locator("pre").allInnerTexts(), Array(4).fill(hostile));
  assert.equal(await editor.panel.getByRole("heading").innerText(), `9000B ${hostile}`);
  assert.equal(await editor.panel.locator("img, a").count(), 0);
  await editor.page
    .locator(".statusbar")
    .getByText(/^cfabs/)
    .click();
  const choice = editor.page.locator(".quick-input-list .monaco-list-row", { hasText: "B <img" });
  assert.ok((await choice.innerText()).replace(/\u200b/g, "").includes(hostile));
  await editor.picture("hostile");
  await editor.page.keyboard.type("c");
  await editor.page.locator(".quick-input-list .focused", { hasText: "Fair Shares" }).waitFor();
  await editor.page.keyboard.press("Enter");
});

step("an input in doubt is settled with buttons, and a no brings another", async ({ lab, editor }) => {
  await editor.panel.getByRole("heading", { name: /9000C/ }).waitFor();
  await editor.page.locator(".view-lines").getByText("Fair Shares").waitFor();
  lab.install(`${checkWith("--seed 1")}; exec '${lab.binary}' "$@"`);
  lab.write("tests/9000C/brute.py", printing("sum(x * n > sum(a) for x in a)"));
  await editor.type(printing("int(max(a) * n > sum(a))"));
  await editor.page.keyboard.press(keys.check);
  await editor.verdict("UNDECIDED");
  await editor.picture("undecided");
  await editor.press("Say if it is legal");
  const sentence = editor.panel.locator(".question", { hasText: "and to the rest of the statement?" });
  await sentence.getByText("without a knife").waitFor();
  await sentence.getByText("no child is sad").waitFor();
  await editor.picture("legal");
  await editor.press("No");
  await sentence.waitFor({ state: "detached" });
  await editor.press("Always");
  // Each sentence is settled apart, and one yes then covers what is left.
  const alone = editor.panel.locator(".question", { hasText: "Does every input keep to this one?" });
  await alone.getByText("without a knife").waitFor();
  await editor.press("Yes");
  await alone.getByText("no child is sad").waitFor();
  await editor.press("No");
  await sentence.waitFor();
  assert.equal(await sentence.locator("blockquote").count(), 1);
  await editor.press("Yes");
  await editor.verdict("Wrong answer on tests/9000C/found-1.in");
  assert.notEqual(lab.read("tests/9000C/found-1.in"), lab.read("tests/9000C/illegal/found-1.in"));
  assert.match(lab.read("tests/9000C/input.harmless"), /without a knife/);
  assert.doesNotMatch(lab.read("tests/9000C/input.harmless"), /sad/);
});

step("an error is underlined, in a file with a dash, a BOM and CR LF", async ({ lab, editor }) => {
  const name = "-ё $(touch owned).cpp";
  lab.write(name, "\ufeff// https://codeforces.com/contest/9000/problem/A\r\nint main() {\r\n    return x;\r\n}\r\n");
  await editor.open(lab.path(name));
  await editor.page.keyboard.press(keys.test);
  await editor.verdict("does not compile");
  await editor.page.locator(".squiggly-error").waitFor();
  await editor.panel
    .getByRole("button", { name: /\.cpp:3$/ })
    .first()
    .click();
  await editor.page.locator(".statusbar").getByText("Ln 3,").waitFor();
  assert.ok(!existsSync(lab.path("owned")));
  await editor.picture("compile-error");
});
