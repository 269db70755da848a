// A game as a link: for "Copy link", and for our own Play page's address.

import type { Context } from "../../context";
import { CopyLink } from "../../controls/copy";
import { Latest } from "../../latest";
import { addressOf } from "../../stage/links";
import { say } from "../../words";
import { type Game, saved } from "./games";

export class Sharing {
  /** Written ahead, since Safari allows copying only at the very moment of a click. */
  #link = "";
  readonly #copying: CopyLink;
  #writing = new Latest();

  constructor(private context: Context) {
    this.#copying = new CopyLink(context);
  }

  /** `hints` is given once the reader has done something that the address should keep. */
  async follow(game?: Game, hints?: boolean): Promise<void> {
    const { ask, host } = this.context;
    const terms = { signal: this.#writing.next() };
    this.#link = "";
    this.#copying.reset();
    if (!game) return;
    const link = await ask("write_link", { saved: saved(game, game.index) }, terms);
    this.#link = addressOf(this.context, "play", { game: link, quiz: this.context.settings.quiz });
    this.context.update();
    if (hints === undefined) return;
    // The address also keeps the moves that could be redone.
    const back = game.index < game.turns.length;
    const whole = back ? await ask("write_link", { saved: saved(game) }, terms) : link;
    const detail = { game: whole, ...(back && { at: game.index }), ...(hints && { hints: "on" }) };
    host.dispatchEvent(new CustomEvent("_played", { detail })); // not public
  }

  render(): unknown {
    const link = this.#link;
    return [
      this.#copying.button(link ? () => link : undefined),
      this.#copying.field(say("Link to this game")),
    ];
  }
}
