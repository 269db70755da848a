// A value for each of a thousand numbers, as a plot.

import { html, nothing, svg, type TemplateResult } from "lit/html.js";
import { LAST_N } from "../../python/protocol.generated";
import { say } from "../../words";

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
  </svg>
  <p class="value small">${values.length ? say("At {chosen}, it is {value}.", { chosen, value }) : nothing}</p>`;
}
