// Steps against N, for the reader's solution and the references. Both axes are logarithmic.

import { html, svg, type TemplateResult } from "lit/html.js";
import { upTo } from "../../controls/format";
import type { Growth } from "../../python/protocol.generated";
import { grouped, say } from "../../words";

const [LEFT, RIGHT, TOP, BOTTOM] = [62, 328, 10, 160];

export function growthChart({ sizes, curves }: Growth): TemplateResult {
  const decades = Math.ceil(Math.log10(Math.max(10, ...curves.flatMap(({ steps }) => steps))));
  const [first = 1, last = 2] = [sizes[0], sizes.at(-1)];
  const x = (n = first): number =>
    LEFT + ((RIGHT - LEFT) * Math.log(n / first)) / Math.log(last / first);
  const y = (steps: number): number => BOTTOM - ((BOTTOM - TOP) * Math.log10(steps)) / decades;
  const levels = upTo(decades + 1).map((power) => 10 ** power);
  const lines = curves.map(
    ({ steps }, i) => svg`<polyline class="curve-${i}"
      points=${steps.map((count, j) => `${x(sizes[j])},${y(count)}`).join(" ")} />`,
  );
  return html`<figure class="growth">
    <svg class="chart" viewBox="0 0 340 182" role="img" aria-label=${say("Steps taken, against N")}>
      ${levels.map(
        (level) => svg`<path class="rule" d="M${LEFT} ${y(level)}H${RIGHT}" />
          <text class="y" x=${LEFT - 6} y=${y(level) + 3}>${grouped(level)}</text>`,
      )}
      ${sizes.map((n, i) => svg`<text x=${x(n)} y=${BOTTOM + 17}>${i ? grouped(n) : `N = ${n}`}</text>`)}
      ${lines}
    </svg>
    <figcaption class="small">
      <p class="heading">${say("Steps at N = {last}", { last })}</p>
      ${curves.map(
        ({ title, steps }, i) => html`<p><svg viewBox="0 0 28 8" aria-hidden="true">
          <polyline class="curve-${i}" points="2,4 26,4" /></svg>
          <span>${title}</span><b>${grouped(steps.at(-1))}</b></p>`,
      )}
    </figcaption>
  </figure>`;
}
