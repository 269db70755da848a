// A typed request to divisor_game.bridge.

import type { Operations, Refusal } from "./protocol.generated";

export type Reply =
  { value: unknown } | { error: Refusal } | { pending: number } | { needs: "lengths" };

export interface RequestOptions {
  /** Once it aborts the request never settles, so no late answer is seen. */
  signal: AbortSignal;
  /** Someone is typing and waiting, so it goes before other requests. */
  urgent?: boolean;
  progress?: (done: number) => void;
}

/** Rejects with a Refusal. */
export type Ask = <Op extends keyof Operations>(
  op: Op,
  args: Operations[Op][0],
  options: RequestOptions,
) => Promise<Operations[Op][1]>;

export const never = (): Promise<never> => new Promise(() => {});

/** Make an Ask that repeats its request until the work is done. */
export function asking(send: (request: object, options: RequestOptions) => Promise<Reply>) {
  return async <Value>(op: string, args: object, options: RequestOptions): Promise<Value> => {
    const { signal, progress } = options;
    while (!signal.aborted) {
      const reply = await send({ op, ...args }, options).catch((error) => ({ error }));
      if (signal.aborted) break;
      if ("error" in reply) throw reply.error;
      if ("value" in reply) return reply.value as Value;
      if ("pending" in reply) progress?.(reply.pending);
    }
    return never();
  };
}
