// Work of which only the newest matters.

export class Latest {
  #controller = new AbortController();

  get signal(): AbortSignal {
    return this.#controller.signal;
  }

  /** Drop the work in hand, and give the signal for the next. */
  next(): AbortSignal {
    this.#controller.abort();
    this.#controller = new AbortController();
    return this.signal;
  }
}

/** Do something later, unless `signal` aborts first. */
export function after(ms: number, signal: AbortSignal, action: () => void): void {
  if (signal.aborted) return;
  const cancel = (): void => clearTimeout(timer);
  const timer = setTimeout(() => {
    signal.removeEventListener("abort", cancel);
    action();
  }, ms);
  signal.addEventListener("abort", cancel);
}
