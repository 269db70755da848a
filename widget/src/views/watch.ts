// view="watch": the box, the verdict and the optimal game.

import { html } from "lit/html.js";
import type { Context, View } from "../context";
import { NumberBox } from "../controls/box";
import { question } from "../controls/question";
import { Stage } from "../stage/stage";

export function create(context: Context): View {
  const stage = new Stage(context);
  const box = new NumberBox(context, (verdict) => {
    const { rules, autoplay } = context.settings;
    if (verdict) void stage.open(context.ask, rules, verdict.n, autoplay);
    else stage.clear();
  });
  void box.read();
  return {
    render: () =>
      html`<div @keydown=${stage.playback.keys}>${question(context, box)}${stage.render()}</div>`,
    changed(what) {
      if (what === "n" || what === "rules") void box.read();
      else stage.playback.changed(what);
    },
    painted: () => stage.painted(),
    stop() {
      box.stop();
      stage.clear();
    },
  };
}
