// The "Starting number" box, and the asking that turns its text into a verdict.

import { live } from "lit/directives/live.js";
import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Player } from "../attributes.generated";
import type { Context, Game } from "../context";
import { after, Latest } from "../latest";
import {
  FIELD_TEXT,
  type Position,
  type Refusal,
  type Verdict,
} from "../python/protocol.generated";
import { grouped, say, sentences } from "../words";
import { judgement } from "./quiz";
import { focusSoon } from "./reveal";
import { wholeNumber } from "./whole";

const TYPING_PAUSE = 900; // ms before a half-typed number is called wrong
const GAME_PAUSE = 300; // ms before the game starts for a number that was typed
const FLICKER = 100; // ms for which the old verdict may wait for the new one
// As each is shown, and as it is typed.
const EXAMPLES = [
  [27, "27"],
  [1000, "1000"],
  ["10⁶", "10^6"],
  ["2⁶¹−1", "2^61 - 1"],
] as const;
const VARIANT_EXAMPLES = [[2, "2"], [8, "8"], ...EXAMPLES.slice(0, 2)] as const;

const PILES_EXAMPLES = ["2 2", "3 4 5", "12 10 7"].map((text) => [text, text] as const);

type Shown = Verdict & { length?: string };

/** What the MkDocs plugin worked out with the same Python, as it built the page. */
interface Built {
  verdict: Shown;
  positions: Position[];
}

const UNTYPED = { typed: false, text: "", several: false };

type State =
  /** The last verdict may stay for a moment, so that the panel does not flicker. */
  | { phase: "asking"; verdict?: Shown }
  /** `counting` runs from 0 to 1 while the table grows towards the game's length. */
  | { phase: "answered"; verdict: Shown; counting?: number }
  | { phase: "refused"; refusal: Refusal; verdict?: undefined };

interface Listener {
  /** The reader has changed the number, so its game is void. */
  entered?(): void;
  /** Each verdict from the browser's Python, and again when a quiz is answered. */
  answered?(verdict: Verdict): void;
  guessed?(): void;
  /** Whether the verdict is kept from the reader, who is playing. */
  secret?: boolean;
}

export class NumberBox {
  state: State = { phase: "asking" };
  /** What the reader types outlives a change of view or of rules. */
  readonly #box: { typed: boolean; text: string; several: boolean };
  readonly #quiz: { about: string; said: string };
  readonly #asking: Latest;

  constructor(
    private context: Context,
    public game: Game,
    private listener: Listener = {},
  ) {
    this.#box = context.keep("box", UNTYPED, ["n", "piles", "game"]);
    this.#quiz = context.keep("quiz", { about: "", said: "" });
    this.#asking = new Latest(context.signal);
  }

  get text(): string {
    const { n, piles } = this.context.settings;
    return (this.#box.typed ? this.#box.text : piles || n).slice(0, FIELD_TEXT);
  }

  /** Whether the text is read as several piles. */
  get several(): boolean {
    return this.#box.typed ? this.#box.several : Boolean(this.context.settings.piles);
  }

  /** The text, if it is a number that can be drawn before Python has read it. */
  get digits(): string | undefined {
    const plain = !this.several && !this.refusal && /^[1-9]\d{0,14}$/.test(this.text);
    return plain ? this.text : undefined;
  }

  fill(text: string, several = this.several): void {
    Object.assign(this.#box, { typed: true, text, several });
  }

  get refusal(): Refusal | undefined {
    return this.state.phase === "refused" ? this.state.refusal : undefined;
  }

  /** In a quiz, whether the reader was right about the verdict in hand, once they have answered. */
  get guessed(): boolean | undefined {
    const { n, winner } = this.state.verdict ?? {};
    return this.#quiz.about === n ? this.#quiz.said === winner : undefined;
  }

  get withheld(): boolean {
    return this.listener.secret || (this.context.settings.quiz && this.guessed === undefined);
  }

  /** What the page was built with, if it is about this very text, game and language. */
  get built(): Built | undefined {
    const { host, settings, lang, game } = this.context;
    const built = JSON.parse(
      host.querySelector<HTMLElement>("[data-built]")?.dataset.built ?? "{}",
    );
    const same =
      built.text === this.text &&
      Boolean(built.verdict.sum) === this.several &&
      built.rules === settings.rules &&
      (built.lang ?? "en") === lang;
    const ours = this.game.name === game.name && settings.tag.rulesCode === undefined;
    return same && ours && !settings.quiz ? built : undefined;
  }

  guess = (said: Player): void => {
    const [context, { verdict }] = [this.context, this.state];
    if (!verdict) return;
    const { n, winner, reason } = verdict;
    const correct = said === winner;
    Object.assign(this.#quiz, { about: n, said });
    context.announce(() =>
      sentences(judgement(correct), say("{winner} wins.", { winner }), reason),
    );
    context.emit("divisor-game-answer", { correct, ...startOf(verdict) });
    this.listener.guessed?.();
    this.listener.answered?.(verdict);
    context.update();
    focusSoon(context, ".reason"); // the buttons have gone
  };

  /** Ask about the text in the box. */
  async read(typing = false): Promise<void> {
    const { context, listener } = this;
    const { ask } = this.game;
    const signal = this.#asking.next();
    const built = this.built?.verdict;
    const asking = this.#show({ phase: "asking", verdict: built ?? this.state.verdict });
    after(
      FLICKER,
      signal,
      () => this.state === asking && !built && this.#show({ phase: "asking" }),
    );
    try {
      const verdict = await ask(
        "verdict",
        { text: this.text, piles: this.several },
        { signal, urgent: true },
      );
      const progress = (counting?: number): unknown =>
        this.#show({ phase: "answered", verdict: built ?? verdict, counting });
      progress();
      if (this.guessed === undefined) this.#quiz.about = "";
      // Drawing a game for every keystroke would flicker.
      after(typing ? GAME_PAUSE : 0, signal, () => listener.answered?.(verdict));
      reportVerdict(context, verdict, this.withheld);
      if (listener.secret) return;
      const length = await ask("length", { n: verdict.n }, { signal, progress });
      this.#show({ phase: "answered", verdict: { ...verdict, length } });
    } catch (error) {
      const refusal = error as Refusal;
      this.#show({ phase: "asking" });
      // More typing cannot mend a number that is too large.
      after(typing && refusal.reason !== "too-large" ? TYPING_PAUSE : 0, signal, () => {
        this.#show({ phase: "refused", refusal });
        context.refused(refusal);
      });
    }
  }

  #show(state: State): State {
    this.state = state;
    this.context.update();
    return state;
  }

  #enter(text: string, typing: boolean): void {
    this.fill(text);
    this.listener.entered?.();
    void this.read(typing);
    // The address of our Play page follows the game, and not the box.
    if (!(this.listener.secret && this.context.role === "page"))
      this.context.tellSite({ chose: { [this.several ? "piles" : "n"]: text } });
  }

  #typed = (event: InputEvent): void =>
    this.#enter((event.target as HTMLInputElement).value, event.inputType !== "insertFromPaste");

  render(): TemplateResult {
    const [{ verdict }, refusal] = [this.state, this.refusal];
    const numbers = this.game.name === "classic" ? EXAMPLES : VARIANT_EXAMPLES;
    const examples = this.several ? PILES_EXAMPLES : numbers;
    const example = ([face, text]: readonly [string | number, string]): TemplateResult =>
      html`<button class="link" @click=${() => this.#enter(text, false)}>${grouped(face)}</button>`;
    return html`<label for="start">${this.several ? say("Piles") : say("Starting number")}</label>
      <div class="examples" role="group" aria-label=${say("Examples")}>
        ${verdict?.shortened ? wholeNumber("whole-start", verdict) : examples.map(example)}
      </div>
      <input id="start" type="text" autocomplete="off" autocapitalize="off" spellcheck="false"
          enterkeyhint="done" maxlength=${FIELD_TEXT} aria-describedby="refusal"
          aria-invalid=${Boolean(refusal && refusal.reason !== "empty")}
          .value=${live(this.text)} @input=${this.#typed} />
      ${verdict?.reread ? html`<span class="reread ${isLong(verdict) ? "long" : ""}">${say("Read as {n}", { n: verdict.label })}</span>` : nothing}`;
  }
}

/** Whether it is too long for half of a phone's width. */
export const isLong = ({ label }: Verdict): boolean => label.length > 9;

const startOf = ({ n, sum }: Verdict) => (sum ? { n: null, piles: sum.sizes.map(String) } : { n });

export function reportVerdict(context: Context, verdict: Verdict, secret = false): void {
  const { winner, reason } = verdict;
  if (!secret && context.root.activeElement)
    context.announce(() => sentences(say("{winner} wins.", { winner }), reason));
  context.emit("divisor-game-verdict", { ...startOf(verdict), winner });
}
