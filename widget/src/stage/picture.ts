// A number as equal pieces, one of which is lifted away: counters if it is small, else a bar.

import { html, nothing, svg, type TemplateResult } from "lit/html.js";
import { upTo } from "../controls/format";
import type { Move, Position } from "../python/protocol.generated";
import { say } from "../words";

const WIDTH = 340;
const HEIGHT = 132;
const FLOOR = 116; // below it is room for a note
const ROWS = 2;

export function picture(position: Position, move?: Move, next?: Position): TemplateResult {
  const text = move?.caption
    ? say("{n} as {pieces}", { n: position.label, pieces: move.caption })
    : position.label;
  return html`<svg class="picture" viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label=${text}>
    ${position.counters === null ? bar(move) : counters(position, move, next)}
  </svg>`;
}

/** Counters stand in pairs, and a piece is a run of them, so an odd piece has a step in it. */
function counters(position: Position, move?: Move, next?: Position): unknown {
  const total = position.counters ?? 0;
  const columns = Math.ceil(total / ROWS);
  const cell = Math.min(26, (WIDTH - 8) / columns);
  const left = (WIDTH - (columns - 1) * cell) / 2;
  const x = (i: number): number => left + Math.floor(i / ROWS) * cell;
  const y = (i: number): number => FLOOR - (0.5 + (i % ROWS)) * cell;
  const dots = (run: number[], radius = 0.26): unknown =>
    run.map((i) => svg`<circle cx=${x(i)} cy=${y(i)} r=${cell * radius} />`);
  const piece = (from: number, size: number): unknown => {
    const run = upTo(size).map((i) => from + i);
    // A thick line from each counter to its neighbours in the run makes the outline.
    const near = (i: number): number[] =>
      run.filter((j) => j >= i && Math.abs(x(j) - x(i)) + Math.abs(y(j) - y(i)) < cell * 1.1);
    const lines = run.flatMap((i) => near(i).map((j) => `M${x(i)} ${y(i)}L${x(j)} ${y(j)}`));
    const squares = run
      .filter((i) => y(i) > y(i + 1) && i + 3 < from + size)
      .map((i) => `M${x(i)} ${y(i)}h${cell}v${-cell}h${-cell}z`);
    return svg`<path d=${[...lines, ...squares].join("")} stroke-width=${cell * 0.84} />${dots(run)}`;
  };
  const oddOne = (i: number, when: string): unknown => svg`<g class="odd-one ${when}">
    <circle cx=${x(i)} cy=${y(i)} r=${cell * 0.42} />
    <text x=${Math.min(x(i), WIDTH - 36)} y=${HEIGHT - 3}>${say("odd one out")}</text></g>`;

  if (!move?.size) {
    return svg`<g class="loose">${dots(upTo(total), 0.3)}</g>
      ${position.kind === "odd" ? oddOne(total - 1, "") : nothing}`;
  }
  const { size, pieces } = move;
  const kept = total - size;
  const rest = pieces ? upTo(pieces - 1).map((i) => piece(i * size, size)) : [piece(0, kept)];
  return svg`${rest.map((drawn) => svg`<g class="piece">${drawn}</g>`)}
    <g class="gap">${dots(upTo(total).slice(kept))}</g>
    <g class="piece taken" .style=${`--lift:${-2.25 * cell}px`}>${piece(kept, size)}</g>
    ${position.kind === "odd" ? oddOne(total - 1, "before") : nothing}
    ${next?.kind === "odd" ? oddOne(kept - 1, "after") : nothing}`;
}

function bar(move?: Move): unknown {
  const TALL = 44;
  const top = FLOOR - TALL;
  const slab = (from: number, share: number): unknown => {
    const gap = Math.min(3, share * WIDTH * 0.25);
    const width = share * WIDTH - gap;
    return svg`<rect x=${from * WIDTH + gap / 2} y=${top} width=${width} height=${TALL} rx=${Math.min(6, width / 3)} />`;
  };
  if (!move) return svg`<g class="slab">${slab(0, 1)}</g>`;
  const { pieces, elided } = move;
  const share = pieces ? 1 / pieces : Math.max(move.share, 0.01);
  // When there are too many pieces to draw, dots stand for the middle ones.
  const drawn = (i: number): boolean => !elided || Math.abs((i + 0.5) * share - 0.5) > 0.07;
  const rest = pieces
    ? upTo(pieces - 1)
        .filter(drawn)
        .map((i) => slab(i * share, share))
    : slab(0, 1 - share);
  const dots = [-12, 0, 12].map(
    (dx) => svg`<circle cx=${WIDTH / 2 + dx} cy=${top + TALL / 2} r="2.5" />`,
  );
  return svg`<g class="slab">${rest}${elided ? dots : nothing}</g>
    <g class="gap">${slab(1 - share, share)}</g>
    <g class="slab taken" .style=${`--lift:${-TALL - 10}px`}>${slab(1 - share, share)}</g>`;
}
