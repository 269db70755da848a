// The text in the "Starting number" box, and the asking that turns it into a verdict.

import type { Player } from "../attributes.generated";
import type { Context, Game } from "../context";
import { after, Latest } from "../latest";
import { FIELD_TEXT, type Refusal, type Verdict } from "../python/protocol.generated";
import type { Saved } from "../saved";
import { reportAnswer, reportVerdict } from "./verdict-events";

const TYPING_PAUSE = 900; // ms before a half-typed number is called wrong
const GAME_PAUSE = 300; // ms before the game starts for a number that was typed
const FLICKER = 100; // ms for which the old verdict may wait for the new one

type Shown = Verdict & { length?: string };

type State =
  /** The last verdict may stay for a moment, so that the panel does not flicker. */
  | { phase: "asking"; verdict?: Shown }
  /** `counting` runs from 0 to 1 while the table grows towards the game's length. */
  | { phase: "answered"; verdict: Shown; counting?: number }
  | { phase: "refused"; refusal: Refusal; verdict?: undefined };

interface Listener {
  /** The reader has changed the number, so its game is void. */
  entered?(): void;
  /** Each verdict, and again when a quiz is answered. */
  answered?(verdict: Verdict): void;
  guessed?(): void;
  /** Whether the verdict is kept from the reader, who is playing. */
  secret?: boolean;
}

export class NumberBox {
  state: State = { phase: "asking" };
  /** The statement of the rules that came with the last verdict. It stays while the reader types. */
  rule = "";
  /** What the reader types outlives a change of view or of rules. */
  readonly #box: Saved["box"];
  readonly #quiz: Saved["quiz"];
  readonly #asking: Latest;

  constructor(
    private context: Context,
    public game: Game,
    private listener: Listener = {},
  ) {
    this.#box = context.savedState("box", { typed: false, text: "", several: false });
    this.#quiz = context.savedState("quiz", { about: "", said: "" });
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

  guess = (said: Player): void => {
    const [context, { verdict }] = [this.context, this.state];
    if (!verdict) return;
    Object.assign(this.#quiz, { about: verdict.n, said });
    reportAnswer(context, verdict, said === verdict.winner);
    this.listener.guessed?.();
    this.listener.answered?.(verdict);
    context.update();
  };

  /** Ask about the text in the box. */
  async read(typing = false): Promise<void> {
    const { context, listener } = this;
    const { ask } = this.game;
    const signal = this.#asking.next();
    const asking = this.#show({ phase: "asking", verdict: this.state.verdict });
    after(FLICKER, signal, () => this.state === asking && this.#show({ phase: "asking" }));
    try {
      const verdict = await ask(
        "verdict",
        { text: this.text, piles: this.several },
        { signal, urgent: true },
      );
      const progress = (counting?: number): unknown =>
        this.#show({ phase: "answered", verdict, counting });
      progress();
      if (this.guessed === undefined) this.#quiz.about = "";
      // Drawing a game for every keystroke would flicker.
      after(typing ? GAME_PAUSE : 0, signal, () => listener.answered?.(verdict));
      // The event also tells a page that Python is running, which a stored reply does not show.
      void ask("ping", {}, { signal, urgent: true }).then(() =>
        reportVerdict(context, verdict, this.withheld),
      );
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
    this.rule = state.verdict?.rule ?? this.rule;
    this.context.update();
    return state;
  }

  enter(text: string, typing: boolean): void {
    this.fill(text);
    this.listener.entered?.();
    void this.read(typing);
    this.context.tellSite({ chose: { [this.several ? "piles" : "n"]: text } });
  }
}
