// Steps against N, for the reader's solution and the references. Both axes are logarithmic.

import { html, svg, type TemplateResult } from "lit/html.js";
import { upTo } from "../../controls/format";
import { REFERENCE_STEPS, CHARTED_SIZES as sizes } from "../../python/protocol.generated";
import { grouped, listed, say, worded } from "../../words";

const [LEFT, RIGHT, TOP, BOTTOM] = [58, 236, 10, 128];
const LINE = 13; // between the names of two curves

export function growthChart(yours: number[], withReferences: boolean): TemplateResult {
  const curves = [
    { title: say("Yours"), steps: yours },
    ...(withReferences ? REFERENCE_STEPS : []).map(([it, steps]) => ({ title: worded(it), steps })),
  ];
  const decades = Math.ceil(Math.log10(Math.max(10, ...curves.flatMap(({ steps }) => steps))));
  const [first = 1, last = 2] = [sizes[0], sizes.at(-1)];
  const x = (n = first): number =>
    LEFT + ((RIGHT - LEFT) * Math.log(n / first)) / Math.log(last / first);
  const y = (steps = 1): number =>
    BOTTOM - ((BOTTOM - TOP) * Math.log10(Math.max(steps, 1))) / decades;
  const levels = upTo(decades + 1)
    .filter((power) => decades < 5 || power % 2 === 0)
    .map((power) => 10 ** power);
  // Each name stands at the end of its curve, and moves up if the one below is in its way.
  let floor = BOTTOM + LINE;
  const lines = curves
    .toSorted((a, b) => (a.steps.at(-1) ?? 0) - (b.steps.at(-1) ?? 0))
    .map((curve) => {
      const { title, steps } = curve;
      floor = Math.min(y(steps.at(-1)), floor - LINE);
      return svg`<g class=${curve === curves[0] ? "yours" : ""}>
        <polyline points=${steps.map((count, j) => `${x(sizes[j])},${y(count)}`).join(" ")} />
        <text class="name" x=${RIGHT + 8} y=${floor + 4}>${title}</text></g>`;
    });
  const counts = curves.map(({ title, steps }) => `${title} ${grouped(steps.at(-1))}`);
  return html`<svg class="chart" viewBox="0 -14 350 162" role="img"
    aria-label=${say("{title}: {text}", { title: say("Steps at N = {last}", { last }), text: listed(counts) })}>
    <text class="y" x=${LEFT - 6} y="-4">${say("steps")}</text>
    ${levels.map(
      (level) => svg`<path d="M${LEFT} ${y(level)}H${RIGHT}" />
        <text class="y" x=${LEFT - 6} y=${y(level) + 4}>${grouped(level)}</text>`,
    )}
    ${sizes.map((n, i) => svg`<text x=${x(n)} y=${BOTTOM + 17}>${i ? grouped(n) : `N = ${n}`}</text>`)}
    ${lines}
  </svg>`;
}
