// Stand-ins, on loopback, for the site and for the two extensions in the user's browser.

import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { setTimeout as pause } from "node:timers/promises";
import { page, problems } from "./round";

export const patience = 180_000;

/** Asks until the answer is something. */
export async function eventually<Value>(what: string, ask: () => Value | Promise<Value>): Promise<NonNullable<Value>> {
  for (const deadline = Date.now() + patience; Date.now() < deadline;) {
    const value = await ask();
    if (value) {
      return value;
    }
    await pause(50);
  }
  throw new Error(`gave up waiting for ${what}`);
}

async function listen(server: Server): Promise<number> {
  await once(server.listen(0, "127.0.0.1"), "listening");
  return (server.address() as AddressInfo).port;
}

export async function freePort(): Promise<number> {
  const server = createServer();
  const port = await listen(server);
  await once(server.close(), "close");
  return port;
}

interface Submission {
  id: number;
  creationTimeSeconds: number;
  problem: { contestId: number; index: string };
  testset: string;
  passedTestCount: number;
  verdict: string;
}

export class Site {
  port = 0;
  /** The newest is first. */
  readonly submissions: Submission[] = [];
  private readonly server = createServer((request, response) => {
    const path = request.url ?? "";
    const status = JSON.stringify({ status: "OK", result: this.submissions });
    response.end(path.startsWith("/api/user.status") ? status : page());
  });

  async start(): Promise<void> {
    this.port = await listen(this.server);
  }

  stop(): void {
    this.server.close().closeAllConnections();
  }

  /** Does what cph-submit does: asks for a source until there is one, and submits it. */
  async takeSource(port: number): Promise<{ text: string; submission: Submission }> {
    const { problemName, sourceCode } = await eventually("a source", () =>
      fetch(`http://127.0.0.1:${port}/getSubmit`, { headers: { "cph-submit": "true" } }).then(
        (reply) => reply.json() as Promise<{ problemName: string; sourceCode: string }>,
        () => undefined,
      ),
    );
    const submission = {
      id: this.submissions.length + 1,
      creationTimeSeconds: Math.floor(Date.now() / 1000),
      problem: { contestId: 9000, index: problemName.replace("9000", "") },
      testset: "PRETESTS",
      passedTestCount: 1,
      verdict: "TESTING",
    };
    this.submissions.unshift(submission);
    return { text: sourceCode, submission };
  }
}

/** Does what Competitive Companion does on the round's page. */
export async function sendRound(port: number): Promise<void> {
  for (const { index, title, samples } of problems) {
    const reply = await fetch(`http://127.0.0.1:${port}/`, {
      method: "POST",
      body: JSON.stringify({
        name: `${index}. ${title}`,
        url: `https://codeforces.com/contest/9000/problem/${index}`,
        timeLimit: 5000,
        memoryLimit: 256,
        tests: samples,
        batch: { id: "round", size: problems.length },
      }),
    });
    if (!reply.ok) {
      throw new Error(await reply.text());
    }
  }
}
