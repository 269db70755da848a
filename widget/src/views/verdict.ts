// view="verdict": the box and the verdict alone.

import type { Context, View } from "../context";
import { NumberBox } from "../controls/box";
import { question } from "../controls/question";

export function create(context: Context): View {
  const box = new NumberBox(context);
  void box.read();
  return {
    render: () => question(context, box),
    changed: (what) => void ((what === "n" || what === "rules") && box.read()),
    reword: () => void box.reword(),
    stop: () => box.stop(),
  };
}
