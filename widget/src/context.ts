// What a view is, and what it may ask of the widget around it.

import type { DivisorGameEvents } from "../divisor-game";
import type { Attributes } from "./attributes.generated";
import type { Ask } from "./python/ask";
import type { Python } from "./python/connection";
import type { Language, Unsaid } from "./words";

export interface Context {
  readonly host: HTMLElement;
  readonly root: ShadowRoot;
  readonly settings: Attributes;
  /** The language that is wanted, and its catalogue. */
  readonly lang: string;
  readonly language: Promise<Language>;
  /** The number in the box, as typed. It outlives a change of view. */
  text: string;
  /** Whether the view's `data-must-be-seen` part is on screen. */
  readonly visible: boolean;
  /** How much of Python has loaded, from 0 to 1, until it is ready. */
  readonly loading: number | undefined;
  readonly failed: boolean;

  /** Ask the page's Python. A runtime failure only delays the answer, until "Retry" works. */
  ask: Ask;
  /** Start a Python of the view's own, which the view must stop. */
  startSandbox(signal: AbortSignal, progress: (done: number) => void): Promise<Python>;
  load<Module extends object>(file: BuiltFile): Promise<Module>;

  /** Draw again, soon. */
  update(): void;
  emit<Type extends keyof DivisorGameEvents>(
    type: Type,
    detail: DivisorGameEvents[Type]["detail"],
  ): void;
  /** Tell a screen reader. Of several texts in quick succession, it hears the last. */
  announce(words: Unsaid): void;
}

export interface View {
  render(): unknown;
  /** A setting has changed, or that part has come into view or left it. */
  changed(what: keyof Attributes | "visible"): void;
  /** The language has changed: ask Python again for the words in hand, and keep the reader's place. */
  reword(): void;
  /** The DOM is up to date. */
  painted?(): void;
  /** The widget has come onto the page, or has left it and may come back. */
  attached?(on: boolean): void;
  /** The view is being replaced. */
  stop(): void;
}

export interface ViewModule {
  create(context: Context): View;
  /** Where they differ from the usual ones. */
  defaults?: Partial<Attributes>;
}
