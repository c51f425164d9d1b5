// Takes the picture for the manual. Run it with `npm run picture`.

import { Editor, keys } from "./editor";
import { Lab } from "./lab";
import { printing } from "./round";

const source = `#include <bits/stdc++.h>
using namespace std;

int main() {
    int t;
    cin >> t;
    while (t--) {
        int n, warmest = 0;
        cin >> n;
        for (int i = 0; i < n; i++) {
            int degrees;
            cin >> degrees;
            warmest = max(warmest, degrees);
        }
        cout << warmest << "\\n";
    }
}
`;

async function main(path: string): Promise<void> {
  const lab = new Lab("round");
  await lab.start();
  lab.install();
  await lab.cfabs("new", "9000", "--lang", "py");
  lab.write("A.cpp", source);
  await lab.cfabs("check", "A.cpp", "--cases", "1"); // precompiles the headers, which would leave a note
  lab.write("tests/9000A/brute.py", printing("max(a)"));
  const settings = { "cfabs.listen": false, "breadcrumbs.enabled": false };
  const editor = await Editor.start(lab, settings, ["--disable-workspace-trust"]);
  try {
    await editor.open("A.cpp");
    await editor.page.keyboard.press(keys.check);
    await editor.verdict("Wrong answer on a generated input");
    await editor.card("found-1").waitFor();
    await editor.page.setViewportSize({ width: 820, height: 620 });
    await editor.page.mouse.move(800, 500);
    await editor.page.locator(".statusbar .codicon-close").waitFor();
    await editor.page.screenshot({ path, animations: "disabled", clip: { x: 0, y: 35, width: 820, height: 585 } });
  } finally {
    await editor.stop();
    lab.stop();
  }
}

void main(process.argv[2] ?? "extension.png");
