// The mover's options, to look at or to choose from.

import { html, nothing, type TemplateResult } from "lit/html.js";
import { icon } from "../controls/icons";
import type { Option, Position } from "../python/protocol.generated";
import { say } from "../words";

interface Offer {
  position?: Position;
  chosen?: string;
  hints: boolean;
  /** Makes each option a button. */
  choose?: (option: Option) => void;
  locked?: boolean;
}

export function options({ position, chosen, hints, choose, locked }: Offer): TemplateResult {
  const face = ({ label, wins, left }: Option): unknown =>
    html`<span class="unseen">${say("Take {x}", { x: label })}</span><span class="amount" aria-hidden="true">${label}</span>${
      hints
        ? html`<span class="hint">${icon(wins ? "yes" : "no")}${wins ? say("wins") : say("loses")}</span>
            ${left === null ? nothing : html`<span class="left">${say("{left} left", { left })}</span>`}`
        : nothing
    }`;
  const item = (option: Option): TemplateResult => {
    const look = `option ${hints ? (option.wins ? "wins" : "loses") : ""}`;
    const current = option.x === chosen;
    return choose
      ? html`<li><button class=${look} aria-current=${current} aria-disabled=${Boolean(locked)}
          @click=${() => locked || choose(option)}>${face(option)}</button></li>`
      : html`<li class=${look} aria-current=${current}>${face(option)}</li>`;
  };
  return html`<div class="options ${position?.player ?? ""}">
    <p class="heading" id="options">${position ? title(position) : say("Options")}</p>
    <ul aria-labelledby="options" tabindex=${choose || !position ? -1 : 0}>${position?.options.map(item)}</ul>
  </div>`;
}

function title({ player, moves, options: { length: some } }: Position): string {
  if (moves === null) return say("{player}’s options (some of them)", { player });
  if (some < moves) return say("{player}’s options ({some} of {moves})", { player, some, moves });
  return moves
    ? say("{player}’s options", { player })
    : say("{player}’s options: none", { player });
}

/** Scroll a list so that its current item is in the middle. The page itself never scrolls. */
export function centreCurrent(list: Element | null): void {
  const item = list?.querySelector<HTMLElement>("[aria-current=true]");
  list?.scrollTo(
    item ? item.offsetLeft - (list.clientWidth - item.offsetWidth) / 2 : 0,
    item ? item.offsetTop - (list.clientHeight - item.offsetHeight) / 2 : 0,
  );
}
