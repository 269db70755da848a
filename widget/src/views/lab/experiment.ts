// The lab's state: a set of rules, what search says of them, and the reader's guess.

import type { Player } from "../../attributes.generated";
import type { Context } from "../../context";
import { reportVerdict } from "../../controls/box";
import type { Work } from "../../editor/running";
import { Sandbox } from "../../editor/sandbox";
import { Latest } from "../../latest";
import { type Ask, never } from "../../python/ask";
import { type Failure, plainly } from "../../python/failure";
import {
  type AnyRules,
  CODE_SECONDS,
  type Refusal,
  type Survey,
  type Verdict,
} from "../../python/protocol.generated";
import { Stage } from "../../stage/stage";
import { say, type Unsaid } from "../../words";
import { Duel } from "../play/duel";

type Fault = Refusal | Failure | "stopped";

export function explain(fault: Fault): string {
  const seconds = CODE_SECONDS;
  if (fault === "stopped") return say("Stopped.");
  if ("message" in fault) return fault.message;
  if (fault.kind === "silent")
    return say("Your code ran for over {seconds} seconds at a stretch. Look for an endless loop.", {
      seconds,
    });
  if (fault.kind === "overflowed")
    return say("The stack gave out in deep recursion. Look for a call that has no base case.");
  return plainly(fault);
}

export class Experiment {
  survey?: Survey;
  fault?: Fault;
  chosen = 12;
  verdict?: Verdict;
  guessed?: Unsaid;
  toProve: string[] = [];
  readonly stage: Stage;
  readonly duel: Duel;
  /** The reader's seat, while they play and do not watch. */
  side?: Player;
  rules: AnyRules = "classic";
  #solved?: number;
  #surveying = new Latest();
  #choosing = new Latest();
  #guessing = new Latest();
  readonly #sandbox: Sandbox;

  constructor(private context: Context) {
    this.#sandbox = new Sandbox(context);
    this.stage = new Stage(context);
    this.duel = new Duel(context, () => {}, this.ask);
  }

  get work(): Work | undefined {
    if (this.#solved === undefined) return undefined;
    return this.#sandbox.starting ?? { doing: say("Solving"), progress: this.#solved };
  }

  get printed(): string {
    return this.#sandbox.printed;
  }

  /** The reader's own rules stay in the sandbox. */
  get #ask(): Ask {
    return typeof this.rules === "string" ? this.context.ask : this.#sandbox.ask;
  }

  /** About these rules, whichever are named. A fault ends the experiment, and never the asker's wait. */
  ask: Ask = (op, args, terms) =>
    this.#ask(op, { ...args, rules: this.rules }, terms).catch((fault: Fault) => {
      this.clear(fault);
      return never();
    });

  /** End the sandbox but keep what it found. It starts again if more is asked of it. */
  rest(): void {
    if (this.#solved !== undefined) this.clear("stopped");
    this.dropGuess();
    this.#sandbox.stop();
  }

  clear(fault?: Fault): void {
    this.#surveying.next();
    this.#choosing.next();
    this.#sandbox.stop();
    if (!fault) this.#sandbox.printed = "";
    this.stage.clear();
    this.duel.match.clear();
    this.survey = this.verdict = this.#solved = undefined;
    this.fault = fault;
    this.dropGuess();
  }

  async solve(rules: AnyRules): Promise<void> {
    this.clear();
    // By search alone, its reasons cannot speak of parity.
    this.rules = rules === "classic" && this.context.settings.quiz ? "classic by search" : rules;
    const progress = (done?: number): void => {
      this.#solved = done;
      this.context.update();
    };
    progress(0);
    try {
      this.survey = await this.#ask(
        "survey",
        { rules: this.rules },
        { signal: this.#surveying.signal, progress },
      );
      progress(undefined);
      void this.choose(this.chosen, this.context.settings.autoplay);
    } catch (error) {
      this.clear(error as Fault);
    }
  }

  /** What only the reader's code could word again is dropped: a fault, and a guess's result. */
  async reword(): Promise<void> {
    const { rules, survey, verdict } = this;
    const [surveying, choosing] = [this.#surveying.signal, this.#choosing.signal];
    this.fault = undefined;
    this.dropGuess();
    this.stage.reword();
    this.duel.match.resume();
    if (survey) this.survey = await this.ask("survey", { rules }, { signal: surveying });
    this.context.update();
    if (verdict)
      this.verdict = await this.ask("verdict", { rules, text: verdict.n }, { signal: choosing });
    this.context.update();
  }

  async choose(n: number, playing: boolean): Promise<void> {
    const [context, rules] = [this.context, this.rules];
    const terms = { signal: this.#choosing.next(), urgent: true };
    this.chosen = n;
    this.verdict = undefined;
    this.stage.clear();
    this.duel.match.clear();
    try {
      const verdict = await this.#ask("verdict", { rules, text: String(n) }, terms);
      this.verdict = verdict;
      reportVerdict(context, verdict);
      const { side } = this;
      if (side)
        await this.duel.match.start({ rules: "own", n: verdict.n, side, opponent: "perfect" });
      else await this.stage.open(this.ask, rules, verdict.n, playing);
    } catch (error) {
      this.clear(error as Fault);
    }
  }

  dropGuess(): void {
    this.#guessing.next();
    this.guessed = undefined;
    this.toProve = [];
    this.context.update();
  }

  async guess(text: string): Promise<void> {
    if (!this.survey) return;
    this.dropGuess();
    this.guessed = () => say("Testing…");
    const request = { rules: this.rules, text };
    try {
      const { at, says, toProve } = await this.#sandbox.ask("guess", request, {
        signal: this.#guessing.signal,
      });
      [this.guessed, this.toProve] = [() => says, toProve];
      this.context.emit("divisor-game-answer", { correct: !at, n: at ? `${at}` : null });
      if (at) void this.choose(at, false);
    } catch (fault) {
      this.guessed = () => explain(fault as Fault);
    }
    this.context.update();
  }
}
