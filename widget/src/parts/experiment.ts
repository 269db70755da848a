// The lab's state: a set of rules, what search says of them, and the reader's guess.

import type { Context } from "../context";
import type { Failure } from "../python/failure";
import {
  type AnyRules,
  type Ask,
  asking,
  type Refusal,
  type Survey,
  type Verdict,
} from "../python/protocol";
import { Sandbox } from "../python/sandbox";
import { Latest } from "./latest";
import { starting, type Work } from "./running";
import { Stage } from "./stage";

const SECONDS = 2;

export class Experiment {
  survey?: Survey;
  fault?: Pick<Refusal, "message" | "line">;
  chosen = 12;
  verdict?: Verdict;
  guessed = "";
  readonly stage: Stage;
  #rules: AnyRules = "classic";
  #solved?: number;
  #surveying = new Latest();
  #choosing = new Latest();
  #guessing = new Latest();
  readonly #context: Context;
  readonly #sandbox: Sandbox;

  constructor(context: Context) {
    this.#context = context;
    this.#sandbox = new Sandbox(context);
    this.stage = new Stage(context);
  }

  get work(): Work | undefined {
    if (this.#solved === undefined) return undefined;
    return starting(this.#sandbox.loading) ?? { doing: "Solving", progress: this.#solved };
  }

  #askSandbox: Ask = asking((request) =>
    this.#sandbox.call(request, SECONDS).catch(({ kind, message }: Failure) => {
      const slow = `Your code ran for over ${SECONDS} seconds at a stretch. Look for an endless loop.`;
      return { error: { reason: "runtime", message: kind === "silent" ? slow : message } };
    }),
  );

  /** The reader's own rules stay in the sandbox. */
  get #ask(): Ask {
    return typeof this.#rules === "string" ? this.#context.ask : this.#askSandbox;
  }

  /** End the sandbox but keep what it found. It starts again if more is asked of it. */
  rest(): void {
    if (this.work) this.clear({ message: "Stopped." });
    this.dropGuess();
    this.#sandbox.stop();
  }

  clear(fault?: Experiment["fault"]): void {
    this.#surveying.next();
    this.#choosing.next();
    this.#sandbox.stop();
    this.stage.clear();
    this.survey = this.verdict = this.#solved = undefined;
    this.fault = fault;
    this.dropGuess();
  }

  async solve(rules: AnyRules): Promise<void> {
    this.clear();
    this.#rules = rules;
    const progress = (done?: number): void => {
      this.#solved = done;
      this.#context.update();
    };
    progress(0);
    try {
      this.survey = await this.#ask("survey", { rules }, this.#surveying.signal, progress);
      progress(undefined);
      void this.choose(this.chosen, this.#context.settings.autoplay);
    } catch (error) {
      this.clear(error as Refusal);
    }
  }

  async choose(n: number, playing: boolean): Promise<void> {
    const [context, rules] = [this.#context, this.#rules];
    this.chosen = n;
    this.verdict = undefined;
    this.stage.clear();
    try {
      const verdict = await this.#ask("verdict", { rules, text: String(n) }, this.#choosing.next());
      this.verdict = verdict;
      if (context.root.activeElement) context.announce(`${verdict.winner} wins. ${verdict.reason}`);
      context.emit("divisor-game-verdict", { n: verdict.n, winner: verdict.winner });
      await this.stage.open(this.#ask, rules, verdict.n, playing);
    } catch (error) {
      this.clear(error as Refusal);
    }
  }

  dropGuess(): void {
    this.#guessing.next();
    this.guessed = "";
    this.#context.update();
  }

  async guess(text: string): Promise<void> {
    if (!this.survey) return;
    this.dropGuess();
    this.guessed = "Testing…";
    const request = { rules: this.#rules, text };
    const { n, says } = await this.#askSandbox("guess", request, this.#guessing.signal).catch(
      ({ message }: Refusal) => ({ n: null, says: message }),
    );
    this.guessed = says;
    if (n) void this.choose(Number(n), false);
    this.#context.update();
  }
}
