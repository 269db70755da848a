// One widget's use of Python: it waits until the widget is near, and rides out failures.

import { tellSite } from "../links/site";
import { type Ask, asking, never } from "../python/ask";
import { asFailure, type Failure } from "../python/failure";
import * as shared from "../python/shared";
import type { Language } from "../words";
import type { Presence } from "./presence";

const onPage = new Set<Session>();

export class Session {
  /** What is on show, with its "Retry". */
  failure?: Failure;
  #waiting: (() => void)[] = [];

  constructor(
    private host: HTMLElement,
    private presence: Presence,
    private update: () => void,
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
      const { failure, loading } = shared.state;
      if (failure && this.presence.near) this.#fail(failure);
      if (!failure) tellSite(this.host, { python: loading === undefined ? "started" : "loading" });
      this.update();
    }, signal);
    void this.presence.whenNear()?.then(shared.start);
  }

  /** Each of its requests also carries `about`. */
  askAbout(about: object, language: Promise<Language>): Ask {
    return asking(async (request, options) => {
      const spoken = await language;
      const call = async () => {
        await this.presence.whenNear();
        return options.signal.aborted
          ? never()
          : shared.call({ ...about, ...request }, spoken, options);
      };
      return this.withRetry(call, options.signal);
    });
  }

  /** Once `signal` aborts, it never settles. */
  async withRetry<T>(task: () => Promise<T>, signal?: AbortSignal): Promise<T> {
    while (!signal?.aborted) {
      try {
        const result = await task();
        if (!signal?.aborted) return result;
      } catch (error) {
        if (signal?.aborted) break;
        this.#fail(asFailure(error));
        await new Promise<void>((resolve) => this.#waiting.push(resolve));
      }
    }
    return never();
  }

  retry = (): void => {
    if (shared.state.failure) shared.reset();
    for (const session of onPage) session.#resume();
    shared.start();
  };

  #resume(): void {
    this.failure = undefined;
    for (const resolve of this.#waiting.splice(0)) resolve();
    this.update();
  }

  #fail(failure: Failure): void {
    if (this.failure) return;
    this.failure = failure;
    this.update();
    this.failed(failure);
  }
}
