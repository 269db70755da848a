// view="play": the reader against the solver, or against a friend.

import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Context, View } from "../../context";
import { choice, toggle } from "../../controls/choice";
import { CopyLink } from "../../controls/copy";
import { reveal } from "../../controls/reveal";
import { classicRules } from "../../controls/rules-line";
import { Outlines } from "../../editor/outlines";
import type { Seating } from "../../match/history";
import { MatchView } from "../../match/match-view";
import { say, worded } from "../../words";
import { Play } from "./play";
import { setup, startChoice } from "./setup";

export const defaults = { speed: 1 };
export const takesPiles = true;
export const create = (context: Context): View => new PlayView(context);

class PlayView implements View {
  readonly #play: Play;
  readonly #view: MatchView;
  readonly #copying: CopyLink;
  readonly #outlines: Outlines;

  constructor(private context: Context) {
    this.#play = new Play(context);
    this.#view = new MatchView(context, this.#play.match);
    this.#copying = new CopyLink(context);
    this.#outlines = new Outlines(context);
  }

  #begin = (): void => {
    if (this.#play.box.state.verdict && !this.context.visible) reveal(this.context, ".board");
    this.#play.start();
  };

  #reseat = (to: Partial<Seating>): void => {
    this.#play.reseat(to);
    if (to.side && !this.context.visible) reveal(this.context, ".board");
  };

  painted(): void {
    if (this.#play.box.refusal)
      this.context.root.querySelector(".setup")?.toggleAttribute("open", true);
    this.#view.painted();
  }

  render(): TemplateResult {
    const [context, kept, box] = [this.context, this.#play.kept, this.#play.box];
    const { board } = this.#play.match;
    const notice = this.#play.badLink ?? (board ? undefined : box.refusal);
    const classic = box.game.name === "classic" && !box.several && classicRules();
    const [{ isQuiz }, { bare }] = [this.#play, context.settings];
    const hints = kept.hints && !isQuiz;
    const actions = html`${isQuiz ? nothing : toggle(say("Hints"), hints, this.#play.setHints)}
      <button aria-disabled=${!board} @click=${this.#play.newGame}>${say("New game")}</button>
      ${this.#copying.render(this.#play.link, () => this.#play.link, say("Link to this game"))}`;
    const touch = { handleEvent: () => (kept.touched = true), capture: true };
    return html`<p class="notice" role=${this.#play.badLink ? "alert" : nothing}>${worded(notice?.message)}</p>
      ${bare ? nothing : html`<p class="statement">${classic || box.rule}</p>`}
      <div @click=${touch} @input=${touch} @pointerdown=${touch}>
        ${this.#view.render({
          hints,
          again: this.#play.again,
          switched: this.#play.restoreBox,
          actions,
          start: box.digits,
          empty:
            !board && box.refusal && !bare ? say("Choose another start under Set-up.") : undefined,
          setup: setup(context, this.#play, this.#begin, this.#reseat, [
            this.#rulesChoice(),
            this.#view.saveButton(),
          ]),
        })}
      </div>`;
  }

  /** Only on our own Play page. An author who embeds a game has chosen its rules. */
  #rulesChoice(): unknown {
    const { context } = this;
    if (context.role !== "page" || !context.game.name) return nothing;
    const titles = this.#outlines
      .names(context.game.name, this.#play.box.game.name)
      .map((name): [string, string] => [
        name,
        worded(this.#outlines.of(this.#play.match.gameNamed(name))?.title),
      ]);
    const { box, start } = this.#play;
    return [choice("rules", say("Rules"), titles, box.game.name, start), startChoice(box, start)];
  }
}
