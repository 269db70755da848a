// The "Starting number" box, and the asking that turns its text into a verdict.

import { live } from "lit/directives/live.js";
import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Context } from "../context";
import { after, Latest } from "../latest";
import { FIELD_TEXT, type Refusal, type Verdict } from "../python/protocol.generated";
import { say } from "../words";
import { wholeNumber } from "./whole";

const TYPING_PAUSE = 900; // ms before a half-typed number is called wrong
const GAME_PAUSE = 300; // ms before the game starts for a number that was typed
const FLICKER = 100; // ms for which the old verdict may wait for the new one
const EXAMPLES = ["12", "27", "1000", "10^6", "2^61 - 1"];
const VARIANT_EXAMPLES = ["2", "8", "12", "27", "1000"];

export class NumberBox {
  verdict?: Verdict & { length?: string };
  refusal?: Refusal;
  /** From 0 to 1, while the table grows towards the game's length. */
  counting?: number;
  #rules: string;
  #asking = new Latest();

  /** `answered` gets each verdict from the browser's Python, and nothing when one is void. */
  constructor(
    private context: Context,
    private answered: (verdict?: Verdict) => void = () => {},
  ) {
    this.#rules = context.settings.rules;
  }

  stop(): void {
    this.#asking.next();
  }

  /** Ask about the text in the box. */
  async read(rules: string = this.context.settings.rules, typing = false): Promise<void> {
    const { context, verdict: previous } = this;
    const signal = this.#asking.next();
    const built = builtVerdict(context, rules);
    this.#rules = rules;
    this.refusal = this.counting = undefined;
    this.#show(built ?? previous);
    this.answered();
    after(FLICKER, signal, () => this.verdict === previous && this.#show(undefined));
    try {
      const text = context.text.slice(0, FIELD_TEXT);
      const verdict = await context.ask("verdict", { rules, text }, { signal, urgent: true });
      this.#show(built ?? verdict);
      // Drawing a game for every keystroke would flicker.
      after(typing ? GAME_PAUSE : 0, signal, () => this.answered(verdict));
      reportVerdict(context, verdict);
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
    return html`<div class="box">
      <div class="box-head">
        <label for="start">${say("Starting number")}</label>
        ${verdict?.reread ? html`<span class="reread">${say("Read as {n}", { n: verdict.label })}</span>` : nothing}
      </div>
      <div class="field">
        <input id="start" type="text" autocomplete="off" autocapitalize="off" spellcheck="false"
          enterkeyhint="done" maxlength=${FIELD_TEXT} aria-describedby="refusal"
          aria-invalid=${Boolean(refusal && refusal.reason !== "empty")}
          .value=${live(this.context.text.slice(0, FIELD_TEXT))} @input=${this.#typed} />
        ${wholeNumber("whole-start", verdict)}
      </div>
      <div class="examples" role="group" aria-label=${say("Examples")}>
        ${examples.map((text) => html`<button @click=${() => this.#enter(text, false)}>${text}</button>`)}
      </div>
    </div>`;
  }
}

export function reportVerdict(context: Context, { n, winner, reason }: Verdict): void {
  if (context.root.activeElement)
    context.announce(`${say("{winner} wins.", { winner })} ${reason}`);
  context.emit("divisor-game-verdict", { n, winner });
}

export function reportRefusal(context: Context, { reason, message }: Refusal): void {
  context.update();
  context.emit("divisor-game-error", { reason, message });
}

/** What the MkDocs plugin worked out with the same Python, if it is about this very text. */
function builtVerdict({ host, text }: Context, rules: string): NumberBox["verdict"] {
  const built = host.querySelector<HTMLElement>("[data-verdict]")?.dataset;
  if (built?.text === text && built.rules === rules) return JSON.parse(built.verdict ?? "");
}
