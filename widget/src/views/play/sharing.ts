// A game as a link: for "Copy link", and for our own Play page's address.

import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Context } from "../../context";
import { Latest } from "../../latest";
import { playAddress } from "../../stage/links";
import { say } from "../../words";
import { type Game, saved } from "./games";

export class Sharing {
  /** Written ahead, since Safari allows copying only at the very moment of a click. */
  #link = "";
  #copied?: boolean;
  #writing = new Latest();

  constructor(private context: Context) {}

  /** `hints` is given once the reader has done something that the address should keep. */
  async follow(game?: Game, hints?: boolean): Promise<void> {
    const { ask, host } = this.context;
    const terms = { signal: this.#writing.next() };
    this.#link = "";
    this.#copied = undefined;
    if (!game) return;
    const link = await ask("write_link", { saved: saved(game, game.index) }, terms);
    this.#link = playAddress({ game: link });
    this.context.update();
    if (hints === undefined) return;
    // The address also keeps the moves that could be redone.
    const back = game.index < game.turns.length;
    const whole = back ? await ask("write_link", { saved: saved(game) }, terms) : link;
    const detail = { game: whole, ...(back && { at: game.index }), ...(hints && { hints: "on" }) };
    host.dispatchEvent(new CustomEvent("_played", { detail })); // not public
  }

  #copy = async (): Promise<void> => {
    if (!this.#link) return;
    try {
      await navigator.clipboard.writeText(this.#link);
      this.#copied = true;
      this.context.announce(say("Link copied."));
    } catch {
      this.#copied = false; // frames often have no clipboard
    }
    this.context.update();
  };

  button(): TemplateResult {
    return html`<button class="copy" aria-disabled=${!this.#link} @click=${this.#copy}>
      ${this.#copied ? say("Copied") : say("Copy link")}</button>`;
  }

  field(): unknown {
    if (this.#copied !== false) return nothing;
    return html`<input type="text" readonly aria-label=${say("Link to this game")} .value=${this.#link}
      @focus=${({ target }: Event) => (target as HTMLInputElement).select()} />`;
  }
}
