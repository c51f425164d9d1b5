import { execFile, execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { Site } from "./site";

/**
 * A machine of its own: a home, a folder for the round, a site, and the cfabs and the extension of this checkout.
 * CFABS_TEST_BINARY and CFABS_TEST_VSIX name those two if they are built already.
 */
export class Lab {
  readonly root = realpathSync(mkdtempSync(join(tmpdir(), "cfabs-editor-")));
  readonly folder: string;
  readonly site = new Site();
  readonly binary = resolve(process.env.CFABS_TEST_BINARY ?? join(this.root, "built", "cfabs"));
  readonly vsix = resolve(process.env.CFABS_TEST_VSIX ?? join(this.root, "cfabs.vsix"));
  /** Where the editor looks for cfabs. */
  readonly installed = join(this.root, "bin", "cfabs");

  constructor(folderName: string) {
    this.folder = join(this.root, folderName);
  }

  get environment(): NodeJS.ProcessEnv {
    return {
      PATH: process.env.PATH,
      LANG: "C.UTF-8",
      HOME: process.env.HOME,
      XDG_CONFIG_HOME: join(this.root, "config"),
      XDG_DATA_HOME: join(this.root, "data"),
      CFABS_HOST: `http://127.0.0.1:${this.site.port}`,
      CFABS_CACHE: join(this.root, "cache"),
      CFABS_CONFIG: join(this.root, "config.toml"),
    };
  }

  async start(): Promise<void> {
    mkdirSync(this.folder);
    mkdirSync(dirname(this.installed));
    this.write("../config.toml", 'handle = "someone"\n');
    if (!process.env.CFABS_TEST_BINARY) {
      execFileSync("go", ["build", "-o", this.binary, "./cmd/cfabs"], { cwd: "../.." });
    }
    if (!process.env.CFABS_TEST_VSIX) {
      const version = execFileSync(this.binary, ["--version"], { encoding: "utf8" }).trim().split(" ").at(-1) ?? "";
      execFileSync("npm", ["run", "package", "--", version, "--out", this.vsix]);
    }
    await this.site.start();
  }

  stop(): void {
    this.site.stop();
    rmSync(this.root, { recursive: true, force: true, maxRetries: 10 });
  }

  /** Installs cfabs itself, or a shell script in its place. */
  install(script?: string): void {
    rmSync(this.installed, { force: true });
    if (script === undefined) {
      symlinkSync(this.binary, this.installed);
    } else {
      writeFileSync(this.installed, `#!/bin/sh\n${script}\n`, { mode: 0o755 });
    }
  }

  /** Runs cfabs in the round's folder, and gives what it printed. */
  cfabs(...args: string[]): Promise<string> {
    return new Promise((resolve) => {
      execFile(this.binary, args, { cwd: this.folder, env: this.environment }, (_, printed) => resolve(printed));
    });
  }

  path(name: string): string {
    return join(this.folder, name);
  }

  write(name: string, text: string): void {
    mkdirSync(dirname(this.path(name)), { recursive: true });
    writeFileSync(this.path(name), text, { mode: text.startsWith("#!") ? 0o755 : 0o644 });
  }

  read(name: string): string {
    return readFileSync(this.path(name), "utf8");
  }
}
