// The "Starting number" box, and the asking that turns its text into a verdict.

import { live } from "lit/directives/live.js";
import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Player } from "../attributes.generated";
import type { Context } from "../context";
import { after, Latest } from "../latest";
import {
  FIELD_TEXT,
  type Position,
  type Refusal,
  type Verdict,
} from "../python/protocol.generated";
import { grouped, say } from "../words";
import { judgement } from "./quiz";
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

/** What the MkDocs plugin worked out with the same Python, as it built the page. */
interface Built {
  verdict: Verdict & { length: string };
  positions: Position[];
}

export class NumberBox {
  verdict?: Verdict & { length?: string };
  refusal?: Refusal;
  /** From 0 to 1, while the table grows towards the game's length. */
  counting?: number;
  /** Whether the verdict is kept from the reader, who is playing. */
  secret = false;
  #guess?: { about: string; correct: boolean };
  #rules: string;
  #asking = new Latest();

  /** `answered` gets each verdict from the browser's Python, and nothing when one is void. */
  constructor(
    private context: Context,
    private answered: (verdict?: Verdict) => void = () => {},
  ) {
    this.#rules = context.settings.rules;
  }

  /** In a quiz, whether the reader was right about the verdict in hand, once they have answered. */
  get guessed(): boolean | undefined {
    return this.#guess?.about === `${this.#rules} ${this.verdict?.n}`
      ? this.#guess.correct
      : undefined;
  }

  get withheld(): boolean {
    return this.secret || (this.context.settings.quiz && this.guessed === undefined);
  }

  guess = (said: Player): void => {
    const { context, verdict } = this;
    if (!verdict) return;
    const { n, winner, reason } = verdict;
    const correct = said === winner;
    this.#guess = { about: `${this.#rules} ${n}`, correct };
    context.announce(() => `${judgement(correct)} ${say("{winner} wins.", { winner })} ${reason}`);
    context.emit("divisor-game-answer", { correct, n });
    this.answered(verdict);
    context.update();
    // The buttons have gone.
    queueMicrotask(() =>
      context.root.querySelector<HTMLElement>(".reason")?.focus({ preventScroll: true }),
    );
  };

  stop(): void {
    this.#asking.next();
  }

  /** Ask about the text in the box. */
  async read(rules: string = this.context.settings.rules, typing = false): Promise<void> {
    const { context, verdict: previous } = this;
    const signal = this.#asking.next();
    const built = builtFor(context, rules)?.verdict;
    this.#rules = rules;
    this.refusal = this.counting = undefined;
    this.#show(built ?? previous);
    this.answered();
    after(FLICKER, signal, () => this.verdict === previous && this.#show(undefined));
    try {
      const text = context.text.slice(0, FIELD_TEXT);
      const verdict = await context.ask("verdict", { rules, text }, { signal, urgent: true });
      this.#show(built ?? verdict);
      if (this.guessed === undefined) this.#guess = undefined;
      // Drawing a game for every keystroke would flicker.
      after(typing ? GAME_PAUSE : 0, signal, () => this.answered(verdict));
      reportVerdict(context, verdict, this.withheld);
      if (this.secret) return;
      const progress = (done: number): void => {
        this.counting = done;
        context.update();
      };
      const length = await context.ask("length", { rules, n: verdict.n }, { signal, progress });
      this.#show({ ...verdict, length });
    } catch (error) {
      const refusal = error as Refusal;
      this.#show(undefined);
      // More typing cannot mend a number that is too large.
      after(typing && refusal.reason !== "too-large" ? TYPING_PAUSE : 0, signal, () => {
        this.refusal = refusal;
        reportRefusal(context, refusal);
      });
    }
  }

  /** The same answer again, with no events. */
  async reword(): Promise<void> {
    const { ask, text } = this.context;
    const [rules, terms] = [this.#rules, { signal: this.#asking.signal, urgent: true }];
    try {
      const verdict = await ask("verdict", { rules, text: text.slice(0, FIELD_TEXT) }, terms);
      this.#show(verdict);
      if (!this.secret)
        this.#show({ ...verdict, length: await ask("length", { rules, n: verdict.n }, terms) });
    } catch (error) {
      this.refusal &&= error as Refusal;
      this.context.update();
    }
  }

  #show(verdict: NumberBox["verdict"]): void {
    this.verdict = verdict;
    this.context.update();
  }

  #enter(text: string, typing: boolean): void {
    this.context.text = text;
    void this.read(this.#rules, typing);
    // Not public: our own site's address follows the box by it.
    this.context.host.dispatchEvent(new CustomEvent("_typed", { detail: text }));
  }

  #typed = (event: InputEvent): void =>
    this.#enter((event.target as HTMLInputElement).value, event.inputType !== "insertFromPaste");

  render(): TemplateResult {
    const { verdict, refusal } = this;
    const examples = this.#rules === "classic" ? EXAMPLES : VARIANT_EXAMPLES;
    const example = ([face, text]: readonly [string | number, string]): TemplateResult =>
      html`<button class="link" @click=${() => this.#enter(text, false)}>${grouped(face)}</button>`;
    return html`<label for="start">${say("Starting number")}</label>
      <div class="examples" role="group" aria-label=${say("Examples")}>
        ${verdict?.shortened ? wholeNumber("whole-start", verdict) : examples.map(example)}
      </div>
      <div class="field">
        <input id="start" type="text" autocomplete="off" autocapitalize="off" spellcheck="false"
          enterkeyhint="done" maxlength=${FIELD_TEXT} aria-describedby="refusal"
          aria-invalid=${Boolean(refusal && refusal.reason !== "empty")}
          .value=${live(this.context.text.slice(0, FIELD_TEXT))} @input=${this.#typed} />
        ${verdict?.reread ? html`<span class="reread">${say("Read as {n}", { n: verdict.label })}</span>` : nothing}
      </div>`;
  }
}

export function reportVerdict(
  context: Context,
  { n, winner, reason }: Verdict,
  secret = false,
): void {
  if (!secret && context.root.activeElement)
    context.announce(() => `${say("{winner} wins.", { winner })} ${reason}`);
  context.emit("divisor-game-verdict", { n, winner });
}

export function reportRefusal(context: Context, { reason, message }: Refusal): void {
  context.update();
  context.emit("divisor-game-error", { reason, message });
}

/** Only if it is about this very text, in this language. */
export function builtFor(
  { host, text, settings, lang }: Context,
  rules: string,
): Built | undefined {
  const built = JSON.parse(host.querySelector<HTMLElement>("[data-built]")?.dataset.built ?? "{}");
  const same = built.text === text && built.rules === rules && (built.lang ?? "en") === lang;
  return same && !settings.quiz ? built : undefined;
}
