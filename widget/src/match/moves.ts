// The reader's side of the table: the moves as buttons, and the field for a typed one.

import { live } from "lit/directives/live.js";
import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Context } from "../context";
import { isEnter } from "../controls/keys";
import { FIELD_TEXT, type Position } from "../python/protocol.generated";
import { extent, hintKey, Options } from "../stage/options";
import { say } from "../words";
import { type PlayedGame, readerMoves } from "./history";
import type { Match } from "./match";

const ROWS = 2;

export class Moves {
  readonly options: Options;
  #typed = "";
  /** The reader's turn that it is for. They may type while the solver is still to move. */
  #turn?: { game: PlayedGame; index: number };

  constructor(
    private context: Context,
    private match: Match,
  ) {
    this.options = new Options(context);
    match.onChange(this.#followTurn);
  }

  #followTurn = (): void => {
    const game = this.match.history.current;
    if (!game) return;
    const index = readerMoves(game, game.index) ? game.index : game.index + 1;
    if (game !== this.#turn?.game || index !== this.#turn.index) this.#typed = "";
    this.#turn = { game, index };
  };

  render(hints: boolean): TemplateResult {
    const { match, options, context } = this;
    const { board, step } = match;
    const showing = step.phase === "showing" ? step : undefined;
    const position = showing?.position ?? match.position;
    const needsField = (at: Position): boolean => !options.allFit(at, ROWS);
    const typing = Boolean(position && (needsField(position) || this.#typed));
    // Room for the most that this game has needed, so that Undo stays under the finger.
    const room = (at: Position): number =>
      Math.min(ROWS, options.rowsFor(at)) + Number(needsField(at));
    const rows = Math.max(1, ...match.positions.map(room));
    const preview = options.previewOf(position);
    const pile = showing?.move.pile ?? options.pileOf(position);
    const offer = {
      position,
      ask: (board?.game ?? context.game).ask,
      hints,
      rows: ROWS,
      making: showing?.move,
      locked: step.phase !== "reader",
      choose: (x: string) => void match.move(x, { gathered: preview?.x === x }),
    };
    const note = hints && preview ? preview.toFollow : position && extent(position);
    return html`<div class="choices" .style=${`--rows:${rows}`}>
      <p class="heading"><span id="options">${this.#heading(position, pile)}</span>
        ${hints && position ? hintKey(position, pile) : nothing}</p>
      <div class="moves">
        ${step.phase === "held" ? html`<button class="primary" @click=${match.reply}>${say("Continue from here")}</button>` : options.render(offer)}
        ${typing ? this.#field(position?.byDivisors) : nothing}
      </div>
      <p id="objection" role="alert">${match.objection?.()}</p>
      <p class="quiet small ${hints ? "hinted" : ""}">${note}</p>
    </div>`;
  }

  #heading(position: Position | undefined, pile: number): unknown {
    if (!position) return nothing;
    const { you } = this.match;
    const whose = position.player === you ? say("Your move") : say("{player}’s move", position);
    return position.sum ? say("{whose}, in pile {pile}", { whose, pile: pile + 1 }) : whose;
  }

  // No form: a sandboxed frame may not submit one.
  #field(divisor = true): TemplateResult {
    const take = (event: UIEvent): void => {
      if (event.detail > 1) return;
      const typedFor = this.options.pileOf(this.match.position);
      void this.match.move(this.#typed, { typedFor });
      this.context.update();
    };
    const typed = ({ target }: Event): void => {
      this.#typed = (target as HTMLInputElement).value;
      this.match.objection = undefined;
      this.context.update();
    };
    return html`<div class="take">
      <input id="take" type="text" inputmode="numeric" autocomplete="off" aria-label=${divisor ? say("Divisor to take") : say("Amount to take")}
        placeholder=${divisor ? say("Or type a divisor") : say("Or type an amount")} maxlength=${FIELD_TEXT} aria-describedby="objection"
        aria-invalid=${Boolean(this.match.objection)} .value=${live(this.#typed)} @input=${typed}
        @keydown=${(event: KeyboardEvent) => isEnter(event) && take(event)} />
      <button class="primary" @click=${take}>${say("Take")}</button>
    </div>`;
  }
}
