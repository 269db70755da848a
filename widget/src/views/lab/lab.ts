// The lab's state: its rules, the chosen number, the look of the board and the reader's guess.
// Only actions change it.

import type { Context, Game } from "../../context";
import { type DraftKey, GUESS } from "../../editor/records";
import { Latest } from "../../latest";
import { type Finding, type Guessed, type Refusal, USUAL_N } from "../../python/protocol.generated";
import { Run } from "../../python/run";
import type { Sandbox } from "../../python/sandbox";
import { RESET_BY, type Saved } from "../../saved";
import { Experiment } from "./experiment";
import { LabRules, type RulesView } from "./rules";

export type Shows = Saved["lab-place"]["shows"];
export type Look = Saved["lab-look"];
/** The numbers that a guess gets wrong, or why it could not be tested. */
export type Tested = Partial<Guessed & Pick<Finding, "message">>;

interface LabView extends RulesView {
  /** What has the board's place has changed. */
  show(shows: Shows, n: number, game?: Game): void;
  tested(): void;
}

export class Lab {
  readonly rules: LabRules;
  readonly look: Look;
  readonly guess: Saved["lab-guess"];
  readonly test: Run<Tested>;
  experiment?: Experiment;
  badNumber?: Refusal;
  /** `n` is 0 until Python has read the tag's. */
  readonly #place: Saved["lab-place"];
  readonly #guessDraft: DraftKey;
  readonly #gameLife: Latest;

  constructor(
    private context: Context,
    sandbox: Sandbox,
    private view: LabView,
  ) {
    const { autoplay, n, rules } = context.settings;
    this.rules = new LabRules(context, sandbox, view, this.#followRules);
    this.#place = context.savedState("lab-place", { n: 0, shows: autoplay ? "watch" : "numbers" });
    this.look = context.savedState("lab-look", { width: 10, all: false, layer: "wins" });
    this.#guessDraft = { task: GUESS, name: rules };
    this.guess = context.savedState("lab-guess", {
      text: this.rules.drafts.get(this.#guessDraft).text ?? "",
    });
    this.test = new Run(context, sandbox, "test", RESET_BY["lab-guess"]);
    this.#gameLife = new Latest(context.signal);
    if (!this.#place.n) void this.readNumber(n);
    this.rules.settle();
  }

  get n(): number {
    return this.#place.n || Number(USUAL_N);
  }

  /** The rules and the guess on show. */
  get subject(): string {
    return `${this.rules.game?.name} ${this.guess.text}`;
  }

  /** A number that the lab cannot show leaves the choice as it is. So does a choice made meanwhile. */
  async readNumber(text: string): Promise<void> {
    const [{ gameFor, signal, refused }, before] = [this.context, this.#place.n];
    const n = await gameFor("classic")
      .ask("parse_lab_number", { text }, { signal, urgent: true })
      .catch((refusal: Refusal) => {
        this.badNumber = refusal;
        refused(refusal);
        return this.n;
      });
    if (this.#place.n === before) this.#choose(n);
  }

  change = ({ chosen, ...look }: Partial<Look> & { chosen?: number }): void => {
    Object.assign(this.look, look);
    if (chosen) {
      [this.badNumber, this.#place.shows] = [undefined, "numbers"];
      this.#choose(chosen);
      this.context.tellSite({ chose: { n: `${chosen}` } });
    }
    this.context.update();
  };

  show(shows: Shows): void {
    this.#place.shows = shows;
    this.view.show(shows, this.n, this.experiment?.game);
  }

  typeGuess(text: string): void {
    this.guess.text = text;
    this.test.dropUnless(this.subject);
    this.rules.drafts.set(this.#guessDraft, { text });
  }

  testGuess = (): void => {
    const { code, game } = this.rules;
    // A second press would only make a slow Python start again.
    if (!game || this.test.state.phase === "running") return;
    // A guess may use the helpers in the code of the rules.
    const request = { rules: game.packed, text: this.guess.text, source: code.source };
    void this.test.start(
      this.subject,
      (job) => job("guess", request),
      ({ misses }) => {
        const [first] = misses ?? [];
        if (misses)
          this.context.emit("divisor-game-answer", {
            correct: !first,
            n: first ? `${first}` : null,
          });
        this.change({ chosen: first });
        this.view.tested();
      },
    );
  };

  #choose(n: number): void {
    this.#place.n = n;
    void this.experiment?.choose(n);
    this.show(this.#place.shows);
  }

  #followRules = (): void => {
    const [{ game }, before] = [this.rules, this.experiment?.game];
    this.test.dropUnless(this.subject);
    this.context.update();
    if (game?.name === before?.name && game?.own === before?.own) return;
    const signal = this.#gameLife.next();
    this.experiment = game && new Experiment(this.context, game, signal);
    if (before) this.#place.shows = "numbers";
    if (this.#place.n) this.#choose(this.n);
  };
}
