// One widget's use of Python: it waits until the widget is near, and rides out failures.

import type { Context } from "../context";
import { type Ask, asking, never } from "../python/ask";
import { Python } from "../python/connection";
import { asFailure, type Failure } from "../python/failure";
import * as shared from "../python/shared";
import { handOverIfOutdated } from "./deployment";
import type { Presence } from "./presence";

const onPage = new Set<Session>();

export class Session {
  /** What is on show, with its "Retry". */
  failure?: Failure;
  #failing = false;
  #waiting: (() => void)[] = [];

  constructor(
    private widget: Pick<Context, "update" | "language">,
    private presence: Presence,
    private failed: (failure: Failure) => void,
  ) {}

  get loading(): number | undefined {
    return shared.state.loading;
  }

  join(signal: AbortSignal): void {
    if (!shared.state.failure) this.#resume();
    onPage.add(this);
    signal.addEventListener("abort", () => onPage.delete(this));
    shared.listen(() => {
      const { failure } = shared.state;
      if (failure && this.presence.near) void this.#fail(failure);
      this.widget.update();
    }, signal);
    void this.presence.whenNear()?.then(shared.start);
  }

  ask: Ask = asking(
    () => this.widget.language,
    (...call) => this.persist(() => shared.call(...call)),
  );

  startSandbox: Context["startSandbox"] = (signal, progress) =>
    this.persist(() =>
      Python.start("sandbox", signal, progress).catch((failure) =>
        signal.aborted ? never() : Promise.reject(failure),
      ),
    );

  /** The result of `task`, however many times the reader has to press "Retry" for it. */
  async persist<T>(task: () => Promise<T>): Promise<T> {
    for (;;) {
      await this.presence.whenNear();
      try {
        return await task();
      } catch (error) {
        void this.#fail(asFailure(error));
        await new Promise<void>((resolve) => this.#waiting.push(resolve));
      }
    }
  }

  retry = (): void => {
    if (shared.state.failure) shared.reset();
    for (const session of onPage) session.#resume();
    shared.start();
  };

  #resume(): void {
    this.failure = undefined;
    this.#failing = false;
    for (const resolve of this.#waiting.splice(0)) resolve();
    this.widget.update();
  }

  async #fail(failure: Failure): Promise<void> {
    if (this.#failing) return;
    this.#failing = true;
    if (failure.kind === "download" && (await handOverIfOutdated())) return shared.reset();
    if (!this.#failing) return;
    this.failure = failure;
    this.widget.update();
    this.failed(failure);
  }
}
