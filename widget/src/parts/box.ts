// The "Starting number" box, and the asking that turns its text into a verdict.

import { live } from "lit/directives/live.js";
import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Rules } from "../../divisor-game";
import type { Context } from "../context";
import type { Refusal, Verdict } from "../python/protocol";
import { Foresight, TYPED_BY_HAND } from "./foresight";
import { after, Latest } from "./latest";
import { wholeNumber } from "./whole";

const TYPING_PAUSE = 900; // ms before a half-typed number is called wrong
const GAME_PAUSE = 300; // ms before the game starts for a number that was typed
const FRAME = 20; // ms before any other game starts, so that its verdict is drawn first
const FLICKER = 100; // ms for which the old verdict may wait for the new one
const PROGRESS_STEP = 0.05; // finer steps would keep the page drawing, and a key waiting its turn
const EXAMPLES = ["12", "27", "1000", "10^6", "2^61 - 1"];
const VARIANT_EXAMPLES = ["2", "8", "12", "27", "1000"];

/** Characters that a field holds. Python refuses far fewer, and a megabyte takes a second to draw. */
export const LONGEST = 20_000;

export class NumberBox {
  verdict?: Verdict;
  refusal?: Refusal;
  /** From 0 to 1, while the table grows towards the game's length. */
  counting = 0;
  #rules: Rules;
  #asking = new Latest();
  readonly #context: Context;
  readonly #foresight: Foresight;
  readonly #answered: (verdict?: Verdict) => void;

  /** `answered` gets each verdict from the browser's Python, and nothing when one is void. */
  constructor(context: Context, answered: (verdict?: Verdict) => void = () => {}) {
    this.#context = context;
    this.#rules = context.settings.rules;
    this.#foresight = new Foresight(context);
    this.#answered = answered;
  }

  stop(): void {
    this.#asking.next();
    this.#foresight.stop();
  }

  /** Ask about the text in the box. */
  async read(rules: Rules = this.#context.settings.rules, typing = false): Promise<void> {
    const context = this.#context;
    const signal = this.#asking.next();
    const previous = this.verdict;
    this.#rules = rules;
    this.refusal = undefined;
    this.verdict = builtVerdict(context, rules) ?? previous;
    this.#answered();
    if (previous && this.verdict === previous) {
      after(FLICKER, signal, () => this.verdict === previous && this.#show(undefined));
    }
    context.update();
    try {
      const text = context.text.slice(0, LONGEST);
      const foreseen = this.#foresight.take(text, rules);
      // Awaited either way, so that a page can set `n` first and then listen for the verdict.
      const verdict = await (foreseen ?? context.ask("verdict", { rules, text }, signal));
      if (signal.aborted) return;
      this.counting = 0;
      this.#show(verdict);
      if (context.root.activeElement) context.announce(`${verdict.winner} wins. ${verdict.reason}`);
      // Drawing a game for every keystroke would flicker, and hold up the next verdict.
      const moreToCome = typing && text.length <= TYPED_BY_HAND;
      after(moreToCome ? GAME_PAUSE : FRAME, signal, () => this.#answered(verdict));
      context.emit("divisor-game-verdict", { n: verdict.n, winner: verdict.winner });
      this.#lookAhead();
      verdict.length ??= await context.ask("length", { rules, n: verdict.n }, signal, (done) => {
        if (done - this.counting < PROGRESS_STEP) return;
        this.counting = done;
        context.update();
      });
      context.update();
    } catch (error) {
      const { reason, message } = error as Refusal;
      this.#show(undefined);
      this.#lookAhead();
      // More typing cannot mend a number that is too large.
      after(typing && reason !== "too-large" ? TYPING_PAUSE : 0, signal, () => {
        this.refusal = { reason, message };
        context.update();
        context.emit("divisor-game-error", { reason, message });
      });
    }
  }

  #show(verdict?: Verdict): void {
    this.verdict = verdict;
    this.#context.update();
  }

  #lookAhead = (): void => {
    const field = this.#context.root.querySelector<HTMLInputElement>("#start");
    if (field) this.#foresight.look(field, this.#rules);
  };

  #enter(text: string, typing: boolean): void {
    this.#context.text = text;
    void this.read(this.#rules, typing);
    // Not public: our own site's address follows the box by it.
    this.#context.host.dispatchEvent(new CustomEvent("_typed", { detail: text }));
  }

  #typed = (event: InputEvent): void =>
    this.#enter((event.target as HTMLInputElement).value, event.inputType !== "insertFromPaste");

  render(): TemplateResult {
    const { verdict, refusal } = this;
    const examples = this.#rules === "classic" ? EXAMPLES : VARIANT_EXAMPLES;
    return html`<div class="box">
      <div class="box-head">
        <label for="start">Starting number</label>
        ${verdict?.reread ? html`<span class="reread">Read as ${verdict.label}</span>` : nothing}
      </div>
      <div class="field">
        <input id="start" type="text" autocomplete="off" autocapitalize="off" spellcheck="false"
          enterkeyhint="done" maxlength=${LONGEST} aria-describedby="refusal"
          aria-invalid=${Boolean(refusal && refusal.reason !== "empty")}
          .value=${live(this.#context.text.slice(0, LONGEST))} @input=${this.#typed}
          @focus=${this.#lookAhead} @blur=${this.#lookAhead}
          @keyup=${this.#lookAhead} @click=${this.#lookAhead} />
        ${verdict?.digits ? wholeNumber("whole-start", verdict.n, verdict.digits) : nothing}
      </div>
      <div class="examples" role="group" aria-label="Examples">
        ${examples.map((text) => html`<button @click=${() => this.#enter(text, false)}>${text}</button>`)}
      </div>
    </div>`;
  }
}

/** What the MkDocs plugin worked out with the same Python, if it is about this very text. */
function builtVerdict({ host, text }: Context, rules: Rules): Verdict | undefined {
  const built = host.querySelector<HTMLElement>("[data-verdict]")?.dataset;
  return built?.text === text && built.rules === rules
    ? JSON.parse(built.verdict ?? "")
    : undefined;
}
