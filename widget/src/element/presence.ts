// Whether a widget is on screen, and whether it is close enough to start work.

const NEAR = "600px";

export class Presence {
  #inViewport = false;
  #near = false;
  #waiting: (() => void)[] = [];

  constructor(
    private element: Element,
    private changed: () => void,
  ) {}

  get visible(): boolean {
    return this.#inViewport && !document.hidden;
  }

  /** True from when the widget first nears the viewport until it leaves the page. */
  get near(): boolean {
    return this.#near;
  }

  whenNear(): Promise<void> | undefined {
    return this.#near ? undefined : new Promise((resolve) => this.#waiting.push(resolve));
  }

  watch(signal: AbortSignal): void {
    const observe = (rootMargin: string, seen: (inside: boolean) => void): void => {
      const observer = new IntersectionObserver(
        (entries) => signal.aborted || seen(entries.at(-1)?.isIntersecting ?? false),
        { rootMargin },
      );
      observer.observe(this.element);
      signal.addEventListener("abort", () => observer.disconnect());
    };
    observe(NEAR, (inside) => {
      this.#near ||= inside;
      if (inside) for (const resolve of this.#waiting.splice(0)) resolve();
    });
    observe("0px", (inside) => {
      this.#inViewport = inside;
      this.changed();
    });
    document.addEventListener("visibilitychange", this.changed, { signal });
    signal.addEventListener("abort", () => {
      this.#inViewport = this.#near = false;
      this.changed();
    });
  }
}
