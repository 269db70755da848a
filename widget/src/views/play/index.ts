// view="play": the reader against the solver, or against a friend.

import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Context, View } from "../../context";
import { builtFor, NumberBox, reportRefusal } from "../../controls/box";
import { choice, toggle } from "../../controls/choice";
import { reveal } from "../../controls/reveal";
import { Latest } from "../../latest";
import type { Refusal, Verdict } from "../../python/protocol.generated";
import { say } from "../../words";
import { Duel } from "./duel";
import type { Match } from "./match";
import { type Seating, setup } from "./setup";
import { Sharing } from "./sharing";

export const defaults = { speed: 1 };
export const create = (context: Context): View => new Play(context);

class Play implements View {
  #rules: string;
  #seating: Seating = { side: "Alice", opponent: "perfect" };
  #hints = false;
  #badLink = "";
  /** Whether the reader has done anything. Until then, the page's address is left as it came. */
  #touched = false;
  #statement = "";
  /** The titles of the rules on offer. */
  #listed = new Map<string, string>();
  #opening = new Latest();
  readonly #match: Match;
  readonly #box: NumberBox;
  readonly #duel: Duel;
  readonly #sharing: Sharing;

  constructor(private context: Context) {
    this.#rules = context.settings.rules;
    this.#sharing = new Sharing(context);
    this.#duel = new Duel(context, this.#follow);
    this.#match = this.#duel.match;
    this.#box = new NumberBox(context, this.#answered);
    this.#box.secret = true;
    this.changed("game");
  }

  changed(what: string): void {
    const { game, rules } = this.context.settings;
    if (what === "visible") this.#match.seen();
    if (!["n", "rules", "game"].includes(what)) return;
    this.stop();
    this.#badLink = "";
    this.#rules = rules;
    if (what === "game" && game) void this.#openLink(game);
    else this.#openNumber();
  }

  reword(): void {
    const { ask, settings } = this.context;
    this.#listed.clear();
    this.#match.resume();
    void this.#box.reword();
    if (!this.#badLink) return;
    ask("read_link", { text: settings.game }, { signal: this.#opening.signal }).catch(
      ({ message }: Refusal) => {
        this.#badLink &&= message;
        this.context.update();
      },
    );
  }

  stop(): void {
    this.#opening.next();
    this.#box.stop();
    this.#match.clear();
  }

  #openNumber(): void {
    const rules = this.#rules;
    const [opening] = builtFor(this.context, rules)?.positions ?? [];
    if (opening && !opening.winner)
      void this.#match.start({ ...this.#seating, rules, n: opening.n }, { opening });
    void this.#box.read(rules);
  }

  async #openLink(text: string): Promise<void> {
    const { context } = this;
    try {
      const linked = await context.ask("read_link", { text }, { signal: this.#opening.signal });
      const { at, hints } = context.host.dataset; // not public: they come from our Play page's address
      const index = [...linked.moves.keys()].find((i) => `${i}` === at);
      this.#hints ||= Boolean(hints) && !context.settings.quiz;
      context.text = linked.n;
      await this.#match.start(linked, { moves: linked.moves, index });
      void this.#box.read(linked.rules);
    } catch (error) {
      this.#badLink = (error as Refusal).message;
      reportRefusal(context, error as Refusal);
      this.#openNumber();
    }
  }

  #answered = (verdict?: Verdict): void => {
    const { game } = this.#match;
    if (!verdict) return;
    if (game?.n === verdict.n && game.rules === this.#rules) game.text = this.context.text;
    else
      void this.#match.start(
        { ...this.#seating, rules: this.#rules, n: verdict.n },
        { provisional: game?.rules === this.#rules },
      );
  };

  #follow = (): void => {
    const { game } = this.#match;
    if (game)
      [this.#rules, this.#seating] = [game.rules, { side: game.side, opponent: game.opponent }];
    if (this.#touched) this.#badLink = "";
    void this.#sharing.follow(game, this.#touched ? this.#hints : undefined);
  };

  /** The box may hold another game's number, or a mistake. */
  #restoreBox(): void {
    const { game } = this.#match;
    if (!game) return;
    this.context.text = game.text;
    void this.#box.read(game.rules);
  }

  #newGame = (): void => {
    const { game } = this.#match;
    this.#restoreBox();
    if (game) void this.#match.start({ ...game, ...this.#seating }, { opening: game.opening });
  };

  #reseat = (to: Partial<Seating>): void => {
    const { game } = this.#match;
    Object.assign(this.#seating, to);
    if (to.side || !game) this.#newGame();
    else {
      Object.assign(game, to);
      this.#match.resume();
    }
    if (to.side && !this.context.visible) reveal(this.context, ".board");
  };

  painted(): void {
    if (this.#box.refusal) this.context.root.querySelector(".setup")?.toggleAttribute("open", true);
    this.#duel.painted();
  }

  render(): TemplateResult {
    const { context } = this;
    const { game } = this.#match;
    const notice = this.#badLink || (game ? "" : this.#box.refusal?.message);
    this.#statement = this.#box.verdict?.rule ?? this.#statement;
    const classic = this.#rules === "classic" && say("Subtract a divisor smaller than the number.");
    const hint = (on: boolean): void => {
      this.#hints = on;
      this.#follow();
      context.update();
    };
    const actions = html`${context.settings.quiz ? nothing : toggle(say("Hints"), this.#hints, hint)}
      <button aria-disabled=${!game} @click=${this.#newGame}>${say("New game")}</button>
      ${this.#sharing.render()}`;
    const touch = { handleEvent: () => (this.#touched = true), capture: true };
    return html`<p class="notice" role=${this.#badLink ? "alert" : nothing}>${notice}</p>
      <p class="statement">${classic || this.#statement}</p>
      <div @click=${touch} @input=${touch} @pointerdown=${touch}>
        ${this.#duel.render({
          hints: this.#hints,
          again: this.#newGame,
          switched: () => this.#restoreBox(),
          actions,
          setup: setup(this.#box, game, this.#seating, this.#reseat, this.#rulesChoice()),
        })}
      </div>`;
  }

  /** Only on our own Play page. An author who embeds a game has chosen its rules. */
  #rulesChoice(): unknown {
    const { context } = this;
    const rules = this.#rules;
    if (!context.host.hasAttribute("data-any-rules")) return nothing;
    if (!this.#listed.has(rules)) {
      this.#listed.set(rules, "");
      void context
        .ask("presets", { rules }, { signal: new AbortController().signal })
        .then((presets) => {
          for (const { name, title } of presets) this.#listed.set(name, title);
          context.update();
        });
    }
    return choice(say("Rules"), [...this.#listed], rules, (chosen) => {
      this.#rules = chosen;
      void this.#box.read(chosen);
    });
  }
}
