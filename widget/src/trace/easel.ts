// The place of a run's picture on the board. The reader can enlarge the picture and pan it.

import { ref } from "lit/directives/ref.js";
import { html, nothing, type TemplateResult } from "lit/html.js";
import { Ruler } from "../controls/ruler";
import type { Trace } from "../python/protocol.generated";
import { say } from "../words";
import { drawing } from "./drawing";
import { gridDrawing, gridSizes } from "./grid";
import { INPUT, inputRows } from "./inputs";
import { isCramped, type Size, sizesAt } from "./sizes";

const AROUND = 20; // px that stay in sight around the call or the cell that is in use

const belowInputs = ({ inputs }: Trace, { width, height }: Size): Size => ({
  width,
  height: height - inputs.length * INPUT,
});

/** The picture, and how much room it takes. */
function pictureOf(trace: Trace, index: number, board: Size, enlarged: boolean) {
  const { grid } = trace;
  if (grid)
    return { ...gridSizes(trace, grid, board), drawn: gridDrawing(trace, grid, index, board) };
  const room = belowInputs(trace, board);
  const { columns, height, foot } = sizesAt(trace, index, room, enlarged);
  const drawn = [inputRows(trace, index, board.width), drawing(trace, index, room, enlarged)];
  return { width: columns.width, height: board.height - room.height + height + foot, drawn };
}

export class Easel {
  readonly #ruler: Ruler;
  #sheet?: Element;
  #enlarged = false;
  #followed?: unknown[];

  constructor(private update: () => void) {
    this.#ruler = new Ruler(update);
  }

  /** Only for a run whose calls become too small to read. */
  button(trace?: Trace): unknown {
    if (!trace || trace.grid || !this.#ruler.width) return nothing;
    if (!this.#enlarged && !isCramped(trace, belowInputs(trace, this.#ruler))) return nothing;
    const toggle = (): void => {
      this.#enlarged = !this.#enlarged;
      this.update();
    };
    const glass = `M15.5 15.5L21 21M3 10a7 7 0 1 0 14 0a7 7 0 1 0-14 0M7 10h6${this.#enlarged ? "" : "M10 7v6"}`;
    return html`<button class="enlarge" aria-label=${say("Enlarge")} title=${say("Enlarge")} aria-pressed=${this.#enlarged}
      @click=${toggle}><svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${glass} /></svg></button>`;
  }

  render(trace: Trace | undefined, index: number): TemplateResult {
    const [board, enlarged] = [this.#ruler, this.#enlarged];
    const picture = trace && board.width ? pictureOf(trace, index, board, enlarged) : undefined;
    const wide = picture && picture.width > board.width + 0.5;
    const tall = picture && picture.height > board.height + 0.5;
    const pans = wide || tall;
    // A reader may pan the picture while the run stands still.
    const shown = [trace, index, enlarged, board.width, board.height];
    if (shown.some((it, i) => it !== this.#followed?.[i])) queueMicrotask(this.#follow);
    this.#followed = shown;
    const keys = (event: KeyboardEvent): void => {
      if (wide && event.key.startsWith("Arrow")) event.stopPropagation(); // they pan, and do not step
    };
    return html`<div class="calls" data-pans .style=${`overflow:${wide ? "auto" : "hidden"} ${tall ? "auto" : "hidden"}`}
        tabindex=${pans ? 0 : nothing} role=${pans ? "group" : nothing}
        aria-label=${pans ? (trace?.grid ? say("The whole grid") : say("All the calls")) : nothing} @keydown=${keys} ${board.tag}>
      <div class="sheet" aria-hidden="true" ${this.#tag}>${picture?.drawn ?? nothing}</div></div>`;
  }

  readonly #tag = ref((sheet) => {
    this.#sheet = sheet;
  });

  #follow = (): void => {
    const [box, now] = [this.#sheet?.parentElement, this.#sheet?.querySelector(".now")];
    if (!box || !now) return;
    const [seen, it] = [box.getBoundingClientRect(), now.getBoundingClientRect()];
    const foot = box.querySelector(".foot")?.clientHeight ?? 0;
    const beyond = (from: number, to: number, room: number): number => {
      const around = Math.min(AROUND, Math.max(0, room - (to - from)) / 2);
      return Math.min(0, from - around) || Math.max(0, to + around - room);
    };
    box.scrollBy(
      beyond(it.left - seen.left, it.right - seen.left, box.clientWidth),
      beyond(it.top - seen.top, it.bottom - seen.top, box.clientHeight - foot),
    );
  };
}
