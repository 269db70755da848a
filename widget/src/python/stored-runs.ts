// Runs that the MkDocs plugin made as it built the page. A trace that has one needs no Python.

import type { JobRunner } from "./sandbox";

interface Stored {
  problem?: string;
  /** A request lists only the arguments that its problem does not settle. */
  runs?: [request: Record<string, string>, result: never][];
}

export function withStoredRuns(
  sandbox: JobRunner,
  host: Element,
  { problem, rules, game }: Record<"problem" | "rules" | "game", string>,
): JobRunner {
  return {
    stop: () => sandbox.stop(),
    run: async (op, args, ...rest) => {
      const json = host.querySelector<HTMLElement>("[data-runs]")?.dataset.runs;
      const stored: Stored = JSON.parse(json ?? "{}");
      // A script may have changed the tag since.
      const runs = !game && stored.problem === (problem || rules) ? stored.runs : [];
      const asked: Record<string, unknown> = { op, ...args };
      const found = runs?.find(([request]) =>
        Object.entries(request).every(([name, value]) => asked[name] === value),
      );
      return found ? found[1] : sandbox.run(op, args, ...rest);
    },
  };
}
