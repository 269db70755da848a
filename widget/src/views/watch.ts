// view="watch": the box, the verdict and the optimal game.

import type { Context, View } from "../context";
import { builtFor, NumberBox } from "../controls/box";
import { question } from "../controls/question";
import { Stage } from "../stage/stage";

export function create(context: Context): View {
  const stage = new Stage(context);
  const box = new NumberBox(context, (verdict) => {
    const { rules, autoplay } = context.settings;
    if (verdict) void stage.open(context.ask, rules, verdict.n, autoplay);
    else stage.showBuilt(rules, builtFor(context, rules)?.positions ?? [], autoplay);
  });
  void box.read();
  return {
    render: () => stage.render(question(context, box), box.verdict?.length, Boolean(box.refusal)),
    changed(what) {
      if (what === "n" || what === "rules") void box.read();
      else stage.playback.changed(what);
    },
    stop() {
      box.stop();
      stage.clear();
    },
  };
}
