import type { Obstacle } from "../src/cfabs/locate";
import type { ListenerState, PanelState } from "../src/panel/state";
import { arrange, Region } from "./dom";
import { Host } from "./host";
import { ProblemView } from "./problem";
import { drawListener, drawObstacle, drawWelcome } from "./welcome";

function main(): void {
  const host = new Host();
  const problem = new ProblemView(host);
  const obstacle = new Region<Obstacle>("welcome", (state) => drawObstacle(host, state));
  const welcome = new Region<ListenerState["kind"]>("welcome", (state) => drawWelcome(host, state));
  const listener = new Region<ListenerState>("listener faint", (state) => drawListener(host, state));
  window.addEventListener("message", ({ data: state, origin }: MessageEvent<PanelState>) => {
    if (origin !== window.origin) {
      return;
    }
    obstacle.show(state.obstacle);
    welcome.show(state.listener.kind);
    listener.show(state.listener);
    const parts = state.obstacle ? [obstacle] : [state.problem ? problem : welcome, listener];
    arrange(
      document.body,
      parts.map((part) => part.root),
    );
    if (state.problem) {
      problem.show(state.problem, state.edits !== host.edits, state.focus);
    }
  });
  host.ready();
}

main();
