// Measures how much later than the command line the panel shows the result of `test`. Run it with `npm run bench`.
//
// The command line's time is from its start to its exit. The panel's is from the key's event in the editor to the
// first frame after the verdict is in the page. The two take turns, on an unchanged source that is built already.

import { Editor, keys } from "./editor";
import { Lab } from "./lab";

const rounds = 15;
const source = `#include <cstdio>
int main() {
    int t, n, x;
    for (scanf("%d", &t); t--;)
        for (scanf("%d", &n); n--;) scanf("%d", &x), printf("%d\\n", x);
}
`;

interface Stamped {
  stamp?: Promise<number>;
}

async function inPanel(editor: Editor): Promise<number> {
  await editor.page.evaluate(() => {
    (window as Stamped).stamp = new Promise((resolve) => {
      const pressed = (event: KeyboardEvent) => {
        if (event.code === "Digit1") {
          resolve(performance.timeOrigin + event.timeStamp);
        }
      };
      window.addEventListener("keydown", pressed, true);
    });
  });
  await editor.panel.evaluate((body) => {
    body.querySelector(".summary")?.classList.add("old");
    (window as Stamped).stamp = new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if (body.querySelector(".summary:not(.old):not(.stale)")) {
          observer.disconnect();
          requestAnimationFrame(() => resolve(performance.timeOrigin + performance.now()));
        }
      });
      observer.observe(body, { childList: true, subtree: true });
    });
  });
  await editor.page.keyboard.press(keys.test);
  const shown = await editor.panel.evaluate(() => (window as Stamped).stamp ?? NaN);
  return shown - (await editor.page.evaluate(() => (window as Stamped).stamp ?? NaN));
}

async function onCommandLine(lab: Lab): Promise<number> {
  const start = performance.now();
  await lab.cfabs("test", "A.cpp");
  return performance.now() - start;
}

async function measure(name: string, lab: Lab, editor: Editor): Promise<void> {
  const [line, panel]: [number[], number[]] = [[], []];
  // Each starts once the editor has finished with the last.
  const rest = () => editor.page.waitForTimeout(700);
  for (let round = 0; round <= rounds; round++) {
    line.push(await rest().then(() => onCommandLine(lab)));
    panel.push(await rest().then(() => inPanel(editor)));
  }
  const median = (times: number[]) => times.slice(1).sort((a, b) => a - b)[(rounds - 1) / 2] ?? NaN;
  const [a, b] = [median(line), median(panel)];
  console.log(`${name}: command line ${a.toFixed(0)} ms, panel ${b.toFixed(0)} ms, ${(b - a).toFixed(0)} ms later`);
}

async function main(): Promise<void> {
  const lab = new Lab("round");
  await lab.start();
  lab.install();
  await lab.cfabs("new", "9000", "--lang", "py");
  lab.write("A.cpp", source);
  const editor = await Editor.start(lab, { "cfabs.listen": false }, ["--disable-workspace-trust"]);
  try {
    await editor.open("A.cpp");
    await editor.card("sample 1").waitFor();
    await measure("one sample, which fails", lab, editor);
    const numbers = Array.from({ length: 100_000 }, (_, at) => 1e9 - at);
    for (let test = 1; test <= 10; test++) {
      numbers[0] = test;
      lab.write(`tests/9000A/${test}.in`, `1\n${numbers.length}\n${numbers.join(" ")}\n`);
      lab.write(`tests/9000A/${test}.ans`, `${numbers.join("\n")}\n`);
    }
    await measure("ten more tests, each of 1 MB in and 1 MB out", lab, editor);
  } finally {
    await editor.stop();
    lab.stop();
  }
}

void main();
