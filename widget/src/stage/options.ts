// The mover's options, in whole rows. Pointing at one, or focusing it, asks for its preview.

import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Context } from "../context";
import { icon } from "../controls/icons";
import { Ruler } from "../controls/ruler";
import { after, Latest } from "../latest";
import type { Ask } from "../python/ask";
import type { Move, Option, Position } from "../python/protocol.generated";
import { say } from "../words";
import "./options.css";

const DWELL = 90; // ms, so that a pointer which is passing by previews nothing
const GAP = 4; // px

interface Offer {
  position?: Position;
  ask: Ask;
  hints: boolean;
  rows: number;
  /** The move that is being made, or that is to stay in sight when others are left out. */
  making?: Move;
  keep?: Move;
  locked?: boolean;
  /** A preview is about to show. */
  looked?: () => void;
  /** Without this, a click only previews. */
  choose?: (x: string) => void;
}

interface Preview {
  position: Position;
  x: string;
  move?: Move;
}

export class Options {
  #preview?: Preview;
  /** One that the reader has clicked stays when the pointer or the focus goes elsewhere. */
  #pinned?: Preview;
  #unfolded?: Position;
  #picked: { pile: number; at?: Position } = { pile: 0 };
  readonly #looking: Latest;
  readonly #ruler: Ruler;

  constructor(private context: Context) {
    this.#looking = new Latest(context.signal);
    this.#ruler = new Ruler(context.update);
  }

  previewOf(position?: Position): Move | undefined {
    return this.#preview?.position === position ? this.#preview?.move : undefined;
  }

  dropPreview = (): void => {
    this.#pinned = undefined;
    this.#lookAway();
  };

  #lookAway = (): void => {
    if (this.#preview === this.#pinned) return;
    this.#looking.next();
    this.#preview = this.#pinned;
    this.context.update();
  };

  /** The pile whose options are on show: the reader's choice, else that of `usual`, else any. */
  pileOf(position?: Position, usual?: Move): number {
    const { pile, at } = this.#picked;
    const wanted = at === position ? pile : (usual?.pile ?? pile);
    const { options = [] } = position ?? {};
    return options.some(({ pile }) => pile === wanted) ? wanted : (options[0]?.pile ?? 0);
  }

  pick(pile: number, at?: Position): void {
    this.#picked = { pile, at };
    this.dropPreview();
    this.context.update();
  }

  #columns(options: Option[]): number {
    if (!this.#ruler.width) return Math.max(1, options.length); // not measured yet
    const widest = Math.max(44, ...options.map(({ label }) => 18 + 8.4 * label.length));
    return Math.max(1, Math.floor((this.#ruler.width + GAP) / (widest + GAP)));
  }

  /** For the pile that has the most. */
  rowsFor(position: Position): number {
    const piles = (position.sum?.sizes ?? [0]).map((_, pile) => optionsOf(position, pile));
    return Math.max(...piles.map((options) => Math.ceil(options.length / this.#columns(options))));
  }

  /** Whether every legal move has a button in that many rows. */
  allFit(position: Position, rows: number): boolean {
    return position.moves === position.options.length && this.rowsFor(position) <= rows;
  }

  #look({ position, ask, locked, looked }: Offer, x: string, wait = 0): void {
    if (!position || locked || (this.#preview?.position === position && this.#preview.x === x))
      return;
    const preview = { position, x, move: this.previewOf(position) };
    const signal = this.#looking.next();
    this.#preview = preview;
    after(wait, signal, async () => {
      looked?.();
      const request = { n: position.n, player: position.player, x };
      const turn = await ask("move", request, { signal, urgent: true });
      if (typeof turn !== "string") preview.move = turn.move;
      this.context.update();
    });
  }

  render(offer: Offer): TemplateResult {
    const { position, hints, rows, making, keep, locked, looked, choose } = offer;
    const all = optionsOf(position, making?.pile ?? this.pileOf(position, keep));
    const kept = making ?? keep ?? all.find(({ wins }) => wins && hints);
    const fits = all.length <= rows * this.#columns(all);
    const unfolded = Boolean(position) && this.#unfolded === position;
    // As many columns as there is room for, given the labels that would then be on show.
    const folded = (columns: number): Option[] => some(all, rows * columns - 1, kept?.x);
    let columns = this.#columns(fits || unfolded ? all : all.slice(0, 1));
    while (!fits && columns > this.#columns(folded(columns))) columns--;
    const shown = fits || unfolded ? all : folded(columns);
    const current = (making ?? this.previewOf(position))?.x;
    const item = ({ x, label, wins }: Option): TemplateResult => {
      const clicked = ({ detail }: MouseEvent): void => {
        if (choose) return void (!locked && detail < 2 && choose(x)); // a double click is one move
        this.#look(offer, x);
        this.#pinned = this.#preview;
      };
      const hint = wins ? say("keeps the win") : say("loses");
      return html`<button class="option ${hints ? (wins ? "wins" : "loses") : ""}"
        aria-label=${say("Take {x}", { x: label })} aria-description=${hints ? hint : nothing}
        aria-current=${x === current} aria-disabled=${Boolean(locked)} @click=${clicked}
        @focus=${() => this.#look(offer, x)} @blur=${this.#lookAway}
        @pointermove=${() => this.#look(offer, x, DWELL)}>${label}${hints && wins ? icon("yes") : nothing}</button>`;
    };
    const fold = (): void => {
      this.#unfolded = unfolded ? undefined : position;
      looked?.();
      this.context.update();
    };
    const more = all.length - shown.length;
    const left = ({ pointerType }: PointerEvent): void =>
      void (pointerType === "mouse" && this.#lookAway());
    return html`<div class="options ${position?.player ?? ""}" role="group" aria-labelledby="options"
      .style=${`--columns:${Math.min(columns, Math.max(all.length, Math.floor(this.#ruler.width / 58)))}`} ${this.#ruler.tag} @pointerleave=${left}>
      ${shown.map(item)}
      ${
        more || unfolded
          ? html`<button class="more" aria-expanded=${unfolded} @click=${fold}>
              ${unfolded ? say("Fewer") : say("{more} more", { more })}</button>`
          : nothing
      }
    </div>`;
  }
}

const optionsOf = (position: Position | undefined, chosen: number): Option[] =>
  position?.options.filter(({ pile }) => pile === chosen) ?? [];

/** The first `count`, with the one to keep in place of the last if it is not among them. */
function some(all: Option[], count: number, keep?: string): Option[] {
  const kept = all.slice(count).filter(({ x }) => x === keep);
  return [...all.slice(0, Math.max(0, count - kept.length)), ...kept];
}

/** What the marks on the options of `pile` mean, or why they have none. */
export function hintKey(position: Position, pile: number): unknown {
  const wins = (options: Option[]): boolean => options.some(({ wins }) => wins);
  const key = wins(optionsOf(position, pile))
    ? html`${icon("yes")}<span class="unseen">✓</span> ${say("marks a winning move")}`
    : wins(position.options)
      ? say("no move here wins")
      : say("no move wins");
  return position.options.length ? html`<span class="aside">(${key})</span>` : nothing;
}

/** A note for under the options, if Python has not listed them all. */
export function extent({ moves, options: { length: some } }: Position): string {
  if (moves === null) return say("These are some of the moves.");
  return some < moves ? say("The list has {some} of the {moves} moves.", { some, moves }) : "";
}
