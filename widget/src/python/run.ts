// One run of someone's code. Its result is only ever about the code on show.

import { never } from "./ask";
import type { Finding, Jobs } from "./protocol.generated";
import type { JobRunner, Progress } from "./sandbox";

/** `of` stands for the code and the rules that were run. */
export type RunState<Result> =
  | { phase: "idle"; progress?: Progress } // what was printed stays, to help with the edit
  | { phase: "running" | "stopped"; of: string; progress: Progress }
  | { phase: "done"; of: string; progress: Progress; result: Result };

export type Job = <Op extends keyof Jobs>(
  op: Op,
  args: Jobs[Op][0],
) => Promise<Jobs[Op][1] | Finding>;

/** What a run needs of the widget around it. */
export interface RunHost {
  /** An object to change in place, which lasts as long as the page, or until an attribute in `resetBy` changes. */
  pageState<Part extends object>(name: string, fresh: Part, resetBy?: readonly string[]): Part;
  /** The result of `task`, however many times the reader has to press "Retry" for it. */
  withRetry<T>(task: () => Promise<T>): Promise<T>;
  /** Draw again, soon. */
  update(): void;
}

export class Run<Result> {
  /** What was being run when the last view ended. */
  readonly interrupted?: string;
  readonly #held: { state: RunState<Result> };

  /** A result outlives its view under `name`, as `pageState` says. A run in progress cannot. */
  constructor(
    private context: RunHost,
    private sandbox: JobRunner,
    name: string,
    resetBy?: string[],
  ) {
    this.#held = context.pageState(name, { state: { phase: "idle" } }, resetBy);
    if (this.state.phase === "running") this.interrupted = this.state.of;
    this.stop();
  }

  get state(): RunState<Result> {
    return this.#held.state;
  }

  get result(): Result | undefined {
    return this.state.phase === "done" ? this.state.result : undefined;
  }

  /** `done` is not called for a run that has been stopped, dropped or replaced. */
  async start(of: string, work: (job: Job) => Promise<Result>, done: (result: Result) => void) {
    const { context, sandbox } = this;
    const progress: Progress = { starting: 0, printed: "" };
    const running: RunState<Result> = { phase: "running", of, progress };
    this.#enter(running);
    const result = await work((op, args) =>
      context.withRetry(() => {
        if (this.state !== running) return never();
        progress.printed = "";
        return sandbox.run(op, args, progress, context.update);
      }),
    );
    if (this.state !== running) return;
    this.#held.state = { phase: "done", of, progress, result };
    done(result);
    context.update();
  }

  stop(): void {
    if (this.state.phase === "running") this.#enter({ ...this.state, phase: "stopped" });
  }

  /** A run is void once its code or its rules have changed. It returns whether one was dropped. */
  dropUnless(of: string): boolean {
    if (this.state.phase === "idle" || this.state.of === of) return false;
    this.#enter({ phase: "idle", progress: this.state.progress });
    return true;
  }

  #enter(state: RunState<Result>): void {
    if (this.state.phase === "running") this.sandbox.stop();
    this.#held.state = state;
    this.context.update();
  }
}
