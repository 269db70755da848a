// Code in links: opening the one in a tag, and writing one for "Copy link".

import type { Context } from "../context";
import type { Code, LinkedCode, Refusal } from "../python/protocol.generated";

export type Linked =
  | { phase: "none" | "reading" }
  | { phase: "read"; code: LinkedCode }
  | { phase: "refused"; refusal: Refusal };

/** What is kept of the link `text`. `ended` is called once, when it has been read or refused. */
export function readLinked(
  context: Context,
  text: string | undefined,
  ended: (code?: LinkedCode) => void,
) {
  const fresh: Linked = { phase: text === undefined ? "none" : "reading" };
  const kept = context.pageState<{ linked: Linked }>("link", { linked: fresh });
  if (text !== undefined && kept.linked.phase === "reading")
    context
      .gameFor("classic")
      .ask("read_code", { text }, { signal: context.signal })
      .then(
        (code) => {
          kept.linked = { phase: "read", code };
          ended(code);
        },
        (refusal: Refusal) => {
          kept.linked = { phase: "refused", refusal };
          ended();
          context.refused(refusal);
        },
      );
  return kept;
}

export const writeCode = ({ gameFor, signal }: Context, code: Code): Promise<string> =>
  gameFor("classic").ask("write_code", { code }, { signal });
