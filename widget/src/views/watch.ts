// view="watch": the box, the verdict and the optimal game.

import { nothing } from "lit/html.js";
import type { Context, View } from "../context";
import { builtFor, NumberBox } from "../controls/box";
import { question } from "../controls/question";
import { Stage } from "../stage/stage";

export function create(context: Context): View {
  const stage = new Stage(context);
  const box: NumberBox = new NumberBox(context, (verdict) => {
    const { rules, autoplay } = context.settings;
    if (verdict && box.withheld) void stage.tease(context.ask, rules, verdict.n);
    else if (verdict)
      void stage.open(context.ask, rules, verdict.n, autoplay || context.settings.quiz);
    else
      stage.showBuilt(
        rules,
        builtFor(context, rules)?.positions ?? [],
        autoplay && !context.settings.quiz,
      );
  });
  void box.read();
  return {
    render() {
      // Not public: our own pages have set out the number and the verdict in their prose.
      const bare = context.host.hasAttribute("data-bare") && !box.refusal;
      const length = box.withheld ? "" : box.verdict?.length;
      return stage.render(bare ? nothing : question(context, box), length, Boolean(box.refusal));
    },
    changed(what) {
      if (what === "n" || what === "rules") void box.read();
      else stage.playback.changed(what);
    },
    reword() {
      void box.reword();
      stage.reword();
    },
    stop() {
      box.stop();
      stage.clear();
    },
  };
}
