// What the panel says around a problem: why nothing can be run, and how problems arrive.

import type { Obstacle } from "../src/cfabs/locate";
import type { Errand, ListenerState } from "../src/panel/state";
import { button, type Child, element, prose } from "./dom";
import type { Host } from "./host";

function errand(host: Host, label: string, errand: Errand, classes = ""): HTMLElement {
  return button(label, classes, () => host.run(errand));
}

export function drawObstacle(host: Host, obstacle: Obstacle): Child[] {
  if (obstacle.kind === "untrusted") {
    return [
      element("h1", "", "This folder is not trusted"),
      prose("cfabs builds and runs the code in a folder, so it runs nothing until you trust this one."),
      element("div", "buttons", errand(host, "Manage trust", "trust", "main")),
    ];
  }
  return [
    element("h1", "", obstacle.kind === "old" ? "cfabs is too old" : "cfabs was not found"),
    obstacle.kind === "old"
      ? prose(`It is version ${obstacle.found}, and this extension needs ${obstacle.needed} or later.`)
      : obstacle.setting && element("p", "", `The setting cfabs.path names ${obstacle.setting}, which does not run.`),
    prose("Unpack the release archive for your system, and put `cfabs` in a folder on your PATH."),
    prose("Or, with Go, run this in a clone of cfabs: `go install ./cmd/cfabs`"),
    prose("If it is installed elsewhere, give its whole path in the setting `cfabs.path`."),
    element("div", "buttons", errand(host, "Look again", "retry", "main"), errand(host, "Settings", "settings")),
  ];
}

export function drawWelcome(host: Host, listener: ListenerState["kind"]): Child[] {
  if (listener === "homeless") {
    return [
      prose("Open a solution, or a folder for the round."),
      element("div", "buttons", errand(host, "Open a folder", "folder", "main")),
    ];
  }
  return [
    element("h1", "", "Start a round"),
    listener === "listening" &&
      prose("Open the round in your browser and click Competitive Companion. Its sources are created in this folder."),
    prose("Without the browser, fetch a round by its number, or open a solution that you have."),
    element("div", "buttons", errand(host, "Fetch a round…", "new", "main")),
  ];
}

export function drawListener(host: Host, state: ListenerState): Child[] {
  if (state.kind === "failed") {
    return [
      prose(state.message, "warning"),
      element(
        "div",
        "buttons",
        errand(host, "Try again", "retry", "link"),
        errand(host, "Settings", "settings", "link"),
      ),
    ];
  }
  if (state.kind !== "listening") {
    return [];
  }
  const listening = `Listening on port ${new URL(state.url).port} · `;
  return [
    state.note && prose(state.note),
    element("p", "", listening, errand(host, "bookmarklet", "bookmarklet", "link")),
  ];
}
