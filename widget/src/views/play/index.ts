// view="play": the reader against the solver, or against a friend.

import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Context, View } from "../../context";
import { NumberBox, reportRefusal } from "../../controls/box";
import { choice, toggle } from "../../controls/choice";
import { question } from "../../controls/question";
import { Latest } from "../../latest";
import { address } from "../../python/download";
import { FIELD_TEXT, type Refusal, type SavedGame } from "../../python/protocol.generated";
import { board } from "../../stage/board";
import { centreCurrent, options } from "../../stage/options";
import { tableProgress } from "../../stage/stage";
import { Trail } from "../../stage/trail";
import { say } from "../../words";
import { Match } from "./match";
import "./play.css";

export const defaults = { speed: 1 };
export const create = (context: Context): View => new Play(context);

class Play implements View {
  #opening = new Latest();
  /** A linked game, until its number has its verdict. */
  #linked?: SavedGame;
  #badLink = "";
  #shared?: { link: string; copied: boolean };
  #choosing = false;
  readonly #match: Match;
  readonly #box: NumberBox;
  readonly #trail: Trail;

  constructor(private context: Context) {
    const match = new Match(context);
    this.#match = match;
    this.#trail = new Trail(context, match.seek);
    this.#box = new NumberBox(context, (verdict) => {
      this.#opening.next();
      this.#badLink = "";
      if (!verdict) return void match.clear();
      const moves = this.#linked?.n === verdict.n ? this.#linked.moves : [];
      this.#linked = undefined;
      void match.start(verdict.n, moves);
    });
    this.changed("game");
  }

  changed(what: string): void {
    const { game, rules } = this.context.settings;
    if (what === "game" && game) void this.#openLink(game);
    else if (what === "n" || what === "rules" || what === "game") {
      this.#match.rules = rules;
      void this.#box.read(rules);
    }
  }

  stop(): void {
    this.#opening.next();
    this.#box.stop();
    this.#match.clear();
  }

  async #openLink(text: string): Promise<void> {
    const { context } = this;
    this.stop();
    this.#box.verdict = undefined;
    try {
      this.#linked = await context.ask("read_link", { text }, { signal: this.#opening.signal });
      const { n, rules, side, opponent } = this.#linked;
      Object.assign(this.#match, { rules, side, opponent });
      context.text = n;
      void this.#box.read(rules);
    } catch (error) {
      this.#badLink = (error as Refusal).message;
      reportRefusal(context, error as Refusal);
    }
  }

  #restart = (): void => void this.#box.read(this.#match.rules);

  #take = async (event: Event): Promise<void> => {
    event.preventDefault();
    const field = this.context.root.querySelector("#take") as HTMLInputElement;
    const typed = field.value;
    if ((await this.#match.move(typed, true)) && field.value === typed) field.value = "";
  };

  #share = async (): Promise<void> => {
    const { link } = this.#match;
    if (!link) return;
    try {
      await navigator.clipboard.writeText(this.#address(link));
      this.#shared = { link, copied: true };
      this.context.announce(say("Link copied."));
    } catch {
      this.#shared = { link, copied: false }; // frames often have no clipboard
    }
    this.context.update();
  };

  #address(link: string): string {
    // Our own site marks its page as one that reads ?game=. Anywhere else, embed.html does.
    const own = this.context.host.hasAttribute("data-own-page");
    const page = own ? location.pathname : `${address("embed.html")}?view=play`;
    const url = new URL(page, location.href);
    url.searchParams.set("game", link);
    return url.href;
  }

  painted(): void {
    const { root } = this.context;
    const list = root.querySelector<HTMLElement>(".options ul");
    if (this.#trail.follow()) centreCurrent(list);
    // The option that had the focus may have gone with its position.
    if (this.#choosing && !root.activeElement && document.activeElement === document.body) {
      (list?.querySelector("button") ?? list)?.focus({ preventScroll: true });
    }
  }

  render(): TemplateResult {
    const match = this.#match;
    const { game, animating, hints } = match;
    this.#choosing = Boolean(this.context.root.activeElement?.closest(".options"));
    const shown = animating ? match.index - 1 : match.index;
    const position = game.positions[shown];
    const move = animating ? game.moves[shown] : undefined;
    const open = !animating && match.isReaders(position);
    const waiting = tableProgress(match.prepared);
    const beat = 1 / this.context.settings.speed;
    const prompt =
      match.opponent === "human"
        ? position && say("{player}’s move.", position)
        : say("Your move.");
    const choose = ({ x }: { x: string }): void => void match.move(x, false);
    return html`${question(this.context, this.#box, true)} ${this.#setup()}
      <div class="stage playing">
        ${board({ position, move, next: game.positions[shown + 1], beat, telling: hints, waiting })}
        <p class="says ${position?.winner ? "ended" : ""}">
          ${position?.ending || `${match.sentenceFor(match.index)} ${open ? prompt : ""}`}
          ${position ? waiting : nothing}
        </p>
        ${options({ position, chosen: move?.x, hints, choose, locked: !open })}
        ${this.#controls()} ${this.#review()} ${this.#trail.render(game.positions, shown, Boolean(position?.winner))}
      </div>`;
  }

  #setup(): TemplateResult {
    const match = this.#match;
    return html`<div class="row setup">
      ${choice(
        say("You play"),
        [
          ["Alice", say("Alice (first)")],
          ["Bob", say("Bob (second)")],
        ],
        match.side,
        (side) => {
          match.side = side;
          this.#restart();
        },
      )}
      ${choice(
        say("Opponent"),
        [
          ["perfect", say("Perfect")],
          ["fallible", say("Slips at times")],
          ["human", say("A friend, here")],
        ],
        match.opponent,
        (opponent) => {
          match.opponent = opponent;
          if (match.position) match.seek(match.index);
        },
      )}
      ${toggle(say("Hints"), match.hints, (on) => {
        match.hints = on;
        this.context.update();
      })}
    </div>`;
  }

  #controls(): TemplateResult {
    const match = this.#match;
    const shared = this.#shared?.link === match.link ? this.#shared : undefined;
    const jump = (name: string, index: number): TemplateResult => {
      const go = (): void => {
        match.seek(index);
        if (match.position)
          this.context.announce(say("{player} to move from {label}.", match.position));
      };
      return html`<button aria-disabled=${index < 0} @click=${() => index < 0 || go()}>${name}</button>`;
    };
    // No form: a sandboxed frame may not submit one.
    return html`<div class="controls">
      <div class="row take">
        <label class="unseen" for="take">${say("Divisor to take")}</label>
        <input id="take" type="text" inputmode="numeric" autocomplete="off" placeholder=${say("Or type a divisor")}
          maxlength=${FIELD_TEXT} aria-describedby="objection" aria-invalid=${Boolean(match.objection)}
          @keydown=${(event: KeyboardEvent) => event.key === "Enter" && this.#take(event)} />
        <button class="primary" @click=${this.#take}>${say("Take")}</button>
      </div>
      <div class="row moves">
        ${jump(say("Undo"), match.undoTo)} ${jump(say("Redo"), match.redoTo)}
        <button @click=${this.#restart}>${say("New game")}</button>
        <button aria-disabled=${!match.link} @click=${this.#share}>${shared?.copied ? say("Copied") : say("Copy link")}</button>
      </div>
      <p id="objection" role="alert">${this.#badLink || match.objection}</p>
      ${
        shared && !shared.copied
          ? html`<input type="text" readonly aria-label=${say("Link to this game")} .value=${this.#address(shared.link)}
              @focus=${({ target }: Event) => (target as HTMLInputElement).select()} />`
          : nothing
      }
    </div>`;
  }

  #review(): unknown {
    const { review, seek } = this.#match;
    if (!review.length) return nothing;
    return html`<div class="review" role="group" aria-label=${say("Review")}>
      <p class="heading">${say("Review")}</p>
      ${review.map(
        ({ at, says }) => html`<p><span>${says}</span>
          ${at === null ? nothing : html`<button @click=${() => seek(at)}>${say("Go back there")}</button>`}</p>`,
      )}
    </div>`;
  }
}
