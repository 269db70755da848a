// A typed request to divisor_game.bridge.

import type { Language } from "../words";
import type { Operations, Refusal, SandboxOperations } from "./protocol.generated";

export type Reply =
  { value: unknown } | { error: Refusal } | { pending: number } | { needs: "lengths" };

export interface Terms {
  /** Once it aborts the request never settles, so no late answer is seen. */
  signal: AbortSignal;
  /** Someone is typing and waiting, so it goes before other requests. */
  urgent?: boolean;
  /** How long a reader's own code may run for it. */
  seconds?: number;
  progress?: (done: number) => void;
}

/** Rejects with a Refusal. */
export type Ask<Ops extends keyof SandboxOperations = keyof Operations> = <Op extends Ops>(
  op: Op,
  args: SandboxOperations[Op][0],
  terms: Terms,
) => Promise<SandboxOperations[Op][1]>;

export const never = (): Promise<never> => new Promise(() => {});

/** Make an Ask that repeats its request until the work is done, in the language that is wanted. */
export function asking(
  wanted: () => Promise<Language>,
  send: (request: object, language: Language, terms: Terms) => Promise<Reply>,
) {
  return async <Value>(op: string, args: object, terms: Terms): Promise<Value> => {
    while (!terms.signal.aborted) {
      const language = wanted();
      const reply = await send({ op, ...args }, await language, terms);
      if (terms.signal.aborted || language !== wanted()) continue;
      if ("error" in reply) throw reply.error;
      if ("value" in reply) return reply.value as Value;
      if ("pending" in reply) terms.progress?.(reply.pending);
    }
    return never();
  };
}
