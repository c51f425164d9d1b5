import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { type Browser, chromium, type Locator, type Page } from "playwright-core";
import type { Lab } from "./lab";
import { eventually, patience } from "./site";

export const keys = {
  test: "Control+Shift+1",
  check: "Control+Shift+2",
  review: "Control+Shift+3",
  submit: "Control+Shift+9",
};

const quiet = {
  "telemetry.telemetryLevel": "off",
  "update.mode": "none",
  "extensions.autoCheckUpdates": false,
  "extensions.ignoreRecommendations": true,
  "workbench.enableExperiments": false,
  "chat.disableAIFeatures": true,
  "git.enabled": false,
  "json.schemaDownload.enable": false,
  "remote.autoForwardPorts": false,
  "workbench.startupEditor": "none",
  "workbench.tips.enabled": false,
  "workbench.secondarySideBar.defaultVisibility": "hidden",
  "security.workspace.trust.startupPrompt": "never",
  "window.autoDetectColorScheme": true,
  "files.autoSave": "off",
  "editor.autoIndent": "none",
  "editor.autoClosingBrackets": "never",
  "editor.autoClosingQuotes": "never",
  "editor.autoSurround": "never",
  "editor.quickSuggestions": false,
  "editor.editContext": false,
  "editor.minimap.enabled": false,
};

interface Brief {
  timeout: number;
}

/** A real VS Code with the packed extension: code-server, which CFABS_TEST_CODE_SERVER may name, seen in Chromium. */
export class Editor {
  private constructor(
    private readonly server: ChildProcess,
    private readonly browser: Browser,
    readonly page: Page,
  ) {}

  static async start(lab: Lab, settings: object, flags: string[] = []): Promise<Editor> {
    const program = process.env.CFABS_TEST_CODE_SERVER ?? onPath("code-server");
    const own = ["--user-data-dir", join(lab.root, "editor"), "--extensions-dir", join(lab.root, "extensions")];
    // It needs the Node.js that came with it.
    const path = [dirname(program), process.env.PATH].join(delimiter);
    const env = { ...lab.environment, PATH: path, EXTENSIONS_GALLERY: "{}" };
    lab.write("../editor/User/settings.json", JSON.stringify({ ...quiet, ...settings }));
    lab.write("../editor/Machine/settings.json", JSON.stringify({ "cfabs.path": lab.installed }));
    execFileSync(program, [...own, "--install-extension", lab.vsix], { env });
    const browser = await chromium.launch({
      executablePath: onPath("chromium"),
      args: [
        ...["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"],
        ...["--disable-sync", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
      ],
    });
    const page = await browser.newPage({ viewport: { width: 1000, height: 680 }, colorScheme: "dark" });
    page.setDefaultTimeout(patience);
    const offline = ["--disable-telemetry", "--disable-update-check", "--disable-proxy"];
    const server = spawn(program, [...own, ...offline, ...flags, "--bind-addr", "127.0.0.1:0", "--auth", "none"], {
      env,
      detached: true,
      stdio: ["ignore", "pipe", "ignore"],
    });
    // The test may be interrupted.
    process.once("exit", () => server.kill());
    const editor = new Editor(server, browser, page);
    let log = "";
    server.stdout.on("data", (text: Buffer) => (log += text.toString()));
    try {
      const address = await eventually("code-server", () => /listening on (http:\S+)\s/.exec(log)?.[1]);
      await page.goto(`${address}?folder=${encodeURIComponent(lab.folder)}`);
      await page.getByRole("tab", { name: "cfabs" }).click();
    } catch (error) {
      await editor.stop();
      throw error;
    }
    return editor;
  }

  async stop(): Promise<void> {
    await this.browser.close();
    if (this.server.pid !== undefined && this.server.exitCode === null) {
      // Its group has the extension's host, and the listener.
      process.kill(-this.server.pid, "SIGKILL");
      await once(this.server, "exit");
    }
  }

  get panel(): Locator {
    return this.page.frameLocator("iframe.webview").frameLocator("#active-frame").locator("body");
  }

  card(title: string): Locator {
    return this.panel.getByRole("region", { name: title, exact: true });
  }

  press(label: string, within = this.panel): Promise<void> {
    return within.getByRole("button", { name: label, exact: true }).click();
  }

  async unfold(card: Locator): Promise<void> {
    if (await card.locator(".body").isHidden()) {
      await card.locator(".toggle").click();
    }
  }

  /** Waits for a run to end with this text, and for it to count. */
  verdict(text: string | RegExp): Promise<void> {
    return this.panel.locator(".summary:not(.stale)", { hasText: text }).waitFor();
  }

  tab(name: string): Locator {
    return this.page.locator(".tab.active", { hasText: name });
  }

  /** Opens a file of the round by its name. */
  async open(path: string): Promise<void> {
    const name = path.split("/").at(-1) ?? "";
    await this.persist(`${name} to open`, async (briefly) => {
      await this.page.locator(".statusbar").click({ position: { x: 500, y: 10 } });
      await this.page.keyboard.press("Control+P");
      await this.page.locator(".quick-input-box input").fill(path, briefly);
      await this.page.locator(".quick-input-list .label-name").getByText(name, { exact: true }).first().click(briefly);
      await this.page.locator(".editor-instance:focus-within").and(this.page.getByLabel(name)).waitFor(briefly);
    });
  }

  /** Puts the cursor into the open file. */
  enter(): Promise<void> {
    return this.persist("the cursor", (briefly) => this.focus(briefly));
  }

  /** Types over the whole of the open file, and does not save it. */
  type(text: string): Promise<void> {
    return this.persist("the typed text", async (briefly) => {
      await this.focus(briefly);
      await this.page.keyboard.press("Control+A");
      await this.page.locator(".statusbar").getByText(" selected)").waitFor(briefly);
      await this.page.keyboard.insertText(text);
      await this.page.locator(".tab.active.dirty").waitFor(briefly);
    });
  }

  /** Asks for the open file's quick fixes, and takes the one with this title. */
  quickFix(title: string): Promise<void> {
    const focused = this.page.locator(".action-widget .monaco-list-row.focused");
    return this.persist(`the fix "${title}"`, async (briefly) => {
      await this.page.keyboard.press("Escape");
      await this.focus(briefly);
      await this.page.keyboard.press("Control+.");
      await this.page.locator(".action-widget").getByText(title).waitFor(briefly);
      await this.picture("quick-fix");
      // A slow machine may have more to suggest.
      while (!(await focused.innerText(briefly)).includes(title)) {
        await this.page.keyboard.press("ArrowDown");
      }
      await focused.press("Enter", briefly);
    });
  }

  private async focus(briefly: Brief): Promise<void> {
    await this.page.locator(".editor-instance .view-lines").click(briefly);
    await this.page.locator(".editor-instance .monaco-editor.focused").waitFor(briefly);
  }

  // On timers, VS Code moves the focus to and from a panel, and asks for fixes anew after an underline has changed.
  // Either can swallow a key or close a list, and a user would then press the key again.
  private async persist(what: string, attempt: (briefly: Brief) => Promise<void>): Promise<void> {
    await eventually(what, () =>
      attempt({ timeout: patience / 12 }).then(
        () => true,
        () => false,
      ),
    );
  }

  /** Keeps a picture in each theme, if CFABS_TEST_PICTURES names a folder for them. */
  async picture(name: string): Promise<void> {
    const folder = process.env.CFABS_TEST_PICTURES;
    for (const colorScheme of folder ? (["light", "dark"] as const) : []) {
      await this.page.emulateMedia({ colorScheme });
      await this.panel.locator(`xpath=self::*[contains(@class, "vscode-${colorScheme}")]`).waitFor();
      await this.page.screenshot({ path: join(folder ?? "", `${name}-${colorScheme}.png`), animations: "disabled" });
    }
  }
}

function onPath(name: string): string {
  const found = process.env.PATH?.split(delimiter)
    .map((folder) => join(folder, name))
    .find((path) => existsSync(path));
  if (!found) {
    throw new Error(`${name} is not on PATH; install it`);
  }
  return found;
}
