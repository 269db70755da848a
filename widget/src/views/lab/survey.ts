// A thousand numbers at a glance: wins and losses as a grid, and values as a plot.

import { html, svg, type TemplateResult } from "lit/html.js";
import { outcome } from "../../controls/format";
import { LAST_N } from "../../python/protocol.generated";
import { say } from "../../words";

const LARGEST_CELL = 18; // px

/** Each number has its winner's shape. Arrow keys move the choice, and Enter goes to its game. */
export function grid(
  wins: boolean[],
  width: number,
  chosen: number,
  choose: (n: number) => void,
  watch: (n: number) => void,
): TemplateResult {
  const rows = Math.ceil(LAST_N / width);
  const square = (n: number, size: number): string => {
    const [x, y] = [(n - 1) % width, Math.floor((n - 1) / width)];
    return `M${x + (1 - size) / 2} ${y + (1 - size) / 2}h${size}v${size}h${-size}z`;
  };
  const all = (won: boolean, shape: string): string =>
    wins
      .map((win, i) =>
        win === won ? `M${(i % width) + 0.5} ${Math.floor(i / width) + 0.5}${shape}` : "",
      )
      .join("");
  const within = (n: number): number => Math.max(1, Math.min(n, LAST_N));
  const clicked = ({ currentTarget, clientX, clientY }: MouseEvent): void => {
    const box = (currentTarget as Element).getBoundingClientRect();
    const cells = (pixels: number): number => Math.floor((pixels / box.width) * width);
    watch(within(cells(clientY - box.top) * width + cells(clientX - box.left) + 1));
  };
  const pressed = (event: KeyboardEvent): void => {
    const steps: Record<string, number> = {
      ArrowLeft: -1,
      ArrowRight: 1,
      ArrowUp: -width,
      ArrowDown: width,
      Home: -LAST_N,
      End: LAST_N,
    };
    const step = steps[event.key];
    if (event.key === "Enter") watch(chosen);
    if (!step) return;
    event.preventDefault();
    event.stopPropagation();
    choose(within(chosen + step));
  };
  return html`<div class="grid">
    <svg viewBox="0 0 ${width} ${rows}" .style=${`max-width:${width * LARGEST_CELL}px`} tabindex="0"
      role="slider" aria-label=${say("Wins and losses")} aria-valuemin="1" aria-valuemax=${LAST_N}
      aria-valuenow=${chosen} aria-valuetext=${outcome(chosen, wins[chosen - 1])}
      @click=${clicked} @keydown=${pressed}>
      <path class="won" d=${all(true, "h.01")} /><path class="lost" d=${all(false, "m-.26 0 .26-.26.26.26-.26.26z")} />
      <path class="chosen" d=${square(chosen, 1.1)} />
    </svg>
  </div>`;
}

export function plot(title: string, values: number[], chosen: number): TemplateResult {
  const [LEFT, RIGHT, TOP, BOTTOM] = [30, 324, 8, 190];
  const highest = Math.max(1, ...values);
  const x = (n: number): number => LEFT + ((RIGHT - LEFT) * n) / LAST_N;
  const y = (value: number): number => BOTTOM - ((BOTTOM - TOP) * value) / highest;
  const value = values[chosen - 1] ?? 0;
  return html`<svg class="chart" viewBox="0 0 340 210" role="img"
    aria-label=${say("{title} against N: at most {highest}, and {value} at {chosen}", { title, highest, value, chosen })}>
    ${[0, highest].map(
      (level) => svg`<path class="rule" d="M${LEFT} ${y(level)}H${RIGHT}" />
        <text class="y" x=${LEFT - 6} y=${y(level) + 3}>${level}</text>`,
    )}
    ${[1, LAST_N / 2, LAST_N].map((n) => svg`<text x=${x(n)} y=${BOTTOM + 16}>${n}</text>`)}
    <path class="points" d=${values.map((v, i) => `M${x(i + 1).toFixed(1)} ${y(v).toFixed(1)}h.01`).join("")} />
    <circle class="chosen" cx=${x(chosen)} cy=${y(value)} r="4" />
  </svg>`;
}
