// view="verdict": the box and the verdict alone.

import type { Context, View } from "../context";
import { NumberBox } from "../controls/box";
import { columns } from "../controls/columns";
import { question } from "../controls/question";
import { rulesLine } from "../controls/rules-line";

export const explainsQuiz = true;
export const takesPiles = true;

export function create(context: Context): View {
  const box = new NumberBox(context, context.game);
  void box.read();
  return {
    render: () => [
      rulesLine(context),
      question(context, box),
      columns(box.withheld ? undefined : box.state.verdict?.sum),
    ],
  };
}
