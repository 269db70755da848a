// What a view is, and what it may ask of the widget around it.

import type { DivisorGameEvents } from "../divisor-game";
import type { Attributes } from "./attributes.generated";
import type { Role, SiteNews } from "./links/site";
import type { Ask } from "./python/ask";
import type { Code, OwnProblem, OwnRules, PackedRules, Refusal } from "./python/protocol.generated";
import type { RunHost } from "./python/run";
import type { Saved } from "./saved";
import type { Unsaved } from "./storage";
import { type LazyText, worded } from "./words";

export interface Settings extends Attributes {
  /** The tag's attributes and what its link adds, as `readTag` gives them. */
  tag: Record<string, string | undefined>;
}

/** Own rules that have been run, with their code as it stands in a link. */
export interface OwnGame extends Code {
  rules: OwnRules;
  linked: string;
}

/** Some rules, from wherever they came, and the means to ask about them. */
export interface Game {
  /** A runtime failure only delays the answer, until "Retry" works. */
  ask: Ask;
  /** As saved games know it. Until a rules file has run, it is empty and `ask` never answers. */
  name: string;
  packed: PackedRules;
  /** What a link needs in order to bring these rules. */
  inLink: { rules: string } | { rulesCode: string };
  own?: OwnGame;
}

/** Why a number, a link or a tag is refused. Where the reason is "runtime", a second try may work. */
export interface Obstacle {
  reason: Refusal["reason"] | "runtime";
  message: Refusal["message"] | LazyText;
}

export const wordsOf = ({ message }: Obstacle): string =>
  typeof message === "function" ? message() : worded(message);

export interface Context extends RunHost {
  readonly host: HTMLElement;
  readonly root: ShadowRoot;
  /** Only `speed`, `autoplay`, `theme` and `bare` change while a view lives. */
  readonly settings: Settings;
  readonly lang: string;
  readonly role: Role | undefined;
  /** It aborts when the view ends: on removal, or on a change of language or of settings. */
  readonly signal: AbortSignal;
  /** Whether the view's `data-must-be-seen` part is on screen. */
  readonly visible: boolean;
  /** How much of Python has loaded, from 0 to 1, until it is ready. */
  readonly loading: number | undefined;
  /** Whether Python or a file has failed, so that nothing goes on until "Retry". */
  readonly failed: boolean;
  /** Why what `savedState` holds would not outlast a reload. */
  readonly unsaved: Unsaved | undefined;

  /** The game that the tag names. */
  readonly game: Game;
  /** The code in the tag's solution file, once that has come. */
  readonly source: string | undefined;
  /** What the tag's problem file holds, or the problem that its solution file has chosen. */
  readonly problem: OwnProblem | string | undefined;
  gameFor(rules: string | OwnGame): Game;
  /**
   * An object to change in place, which the view gets again when it is next created, and after a
   * reload or Back. See element/memory.ts.
   */
  savedState<Name extends keyof Saved>(name: Name, fresh: Saved[Name]): Saved[Name];
  /** For a part of the view that ends sooner, when `end` aborts. */
  pane(end: AbortSignal): Context;
  on(change: "speed" | "autoplay" | "visible" | "language", listener: () => void): void;
  /** For words that are needed outside a paint. */
  speak(words: LazyText): string;
  /** Heavy downloads wait until the reader has scrolled close to the widget. */
  whenNear(): Promise<void>;

  emit<Type extends keyof DivisorGameEvents>(
    type: Type,
    detail: DivisorGameEvents[Type]["detail"],
  ): void;
  /** Tell the page that a number, a link or some rules were refused. */
  refused(obstacle: Obstacle): void;
  /** Tell a screen reader. Of several texts in quick succession, it hears the last. */
  announce(words?: LazyText): void;
  tellSite(news: SiteNews): void;
}

export interface View {
  render(): unknown;
  /** The DOM is up to date. */
  painted?(): void;
  /** For a view with an editor, whether the reader's own text is in it. */
  hasWork?(): boolean;
}

export interface ViewModule {
  create(context: Context): View;
  /** Where they differ from the usual ones. */
  defaults?: Partial<Attributes>;
  /** Whether its quiz gives the whole reason once it is answered. Others never state the pattern. */
  explainsQuiz?: boolean;
  takesPiles?: boolean;
}
