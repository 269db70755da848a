// view="watch": the box, the verdict and the optimal game.

import type { Context, View } from "../context";
import { NumberBox } from "../controls/box";
import { bareQuestion, question } from "../controls/question";
import { rulesLine } from "../controls/rules-line";
import { Stage } from "../stage/stage";

export const explainsQuiz = true;
export const takesPiles = true;

export function create(context: Context): View {
  const stage = new Stage(context, context.game);
  const box: NumberBox = new NumberBox(context, context.game, {
    entered() {
      const { autoplay, quiz } = context.settings;
      stage.wait();
      stage.playback.reset(autoplay && !quiz);
    },
    answered: ({ n }) => void (box.withheld ? stage.tease(n) : stage.open(n)),
    guessed: () => stage.playback.reset(true),
  });
  void box.read();
  return {
    render: () => {
      const moves = stage.complete && !box.several ? stage.last : undefined;
      const lead = context.settings.bare
        ? bareQuestion(context, box)
        : question(context, box, moves);
      return [rulesLine(context), stage.render(box, lead)];
    },
  };
}
