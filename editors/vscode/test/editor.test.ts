import { test } from "node:test";
import { Editor } from "./editor";
import { Lab } from "./lab";
import { freePort } from "./site";
import { prepare, steps } from "./story";

void test("a round in the editor", async (t) => {
  const lab = new Lab("round №1 é");
  try {
    await lab.start();
    const submitPort = await freePort();
    const editor = await Editor.start(lab, prepare(lab, submitPort));
    try {
      for (const [name, work] of steps) {
        await work({ lab, editor, submitPort }).catch(async (error: unknown) => {
          await editor.picture("failure");
          throw new Error(`${name}\nThe panel says:\n${await editor.panel.innerText()}`, { cause: error });
        });
        t.diagnostic(name);
      }
    } finally {
      await editor.stop();
    }
  } finally {
    lab.stop();
  }
});
