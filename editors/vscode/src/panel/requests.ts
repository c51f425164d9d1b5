import type { Session } from "../session/session";
import { isEditable } from "../session/tests";
import { open } from "../workbench";
import { titleOf } from "./cards";
import type { SessionRequest, Tool } from "./state";

/** Does what the user asked for in the panel. It gives the key of a card that is new, if there is one. */
export async function serve(session: Session, request: SessionRequest): Promise<string | undefined> {
  const { tests, results, source } = session;
  switch (request.type) {
    case "add":
      return tests.create();
    case "tool":
      return use(session, request.tool, request.key);
    case "edit":
      if (isEditable(tests.find(request.key) ?? { key: request.key })) {
        tests.edit(request.key, { input: request.input, answer: request.answer });
      }
      break;
    case "start":
      await session.start(request.command);
      break;
    case "stop":
      await session.stop();
      break;
    case "store":
      await tests.store();
      break;
    case "restore":
      await tests.deleted?.restore();
      break;
    case "reply":
      await session.reply(request.turn, request.reply, request.answer);
      break;
    case "step":
      await step(session, request.title);
      break;
    case "place": {
      const place = results.latest?.diagnostics[request.diagnostic];
      await open(source.resolve(place?.file ?? source.path), place?.line);
    }
  }
  return undefined;
}

async function step(session: Session, title: string): Promise<void> {
  const run = session.results.latest;
  const offered = [...(run?.summary?.actions ?? []), ...(run?.diagnostics.flatMap(({ fixes }) => fixes ?? []) ?? [])];
  const action = offered.find((action) => action.title === title);
  if (action) {
    await session.perform(action.args);
  }
}

async function use(session: Session, tool: Tool, key: string): Promise<string | undefined> {
  const entry = session.tests.find(key) ?? { key };
  switch (tool) {
    case "copy":
      return session.tests.create(entry.stored);
    case "run":
      await session.runOne(key);
      break;
    case "open":
      await open(session.source.resolve(entry.stored?.files[0] ?? ""));
      break;
    case "delete":
      await session.tests.delete(key, titleOf(entry));
  }
  return undefined;
}
