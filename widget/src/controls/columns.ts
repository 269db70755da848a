// Why several piles win or lose: each pile's value in binary, with the XOR beneath.

import { html, nothing } from "lit/html.js";
import type { Sum } from "../python/protocol.generated";
import { say } from "../words";
import { upTo } from "./format";
import "./columns.css";

/** Given what a move `leaves`, it shows that, and marks what the move changes. */
export function columns(now?: Sum, leaves = now): unknown {
  if (!now || !leaves) return nothing;
  const width = Math.max(4, ...now.values, ...leaves.values).toString(2).length;
  const places = upTo(width).map((i) => 2 ** (width - 1 - i));
  const bits = (value: number, was = value): unknown =>
    html`<td>${value}</td>${places.map(
      (place) =>
        html`<td class="bit ${value & place ? "on" : ""} ${(value ^ was) & place ? "changed" : ""}">${value & place ? 1 : 0}</td>`,
    )}`;
  const row = (size: number, i: number): unknown =>
    html`<tr><th scope="row">${now.sizes[i]}${size === now.sizes[i] ? "" : ` → ${size}`}</th>
      ${bits(leaves.values[i] ?? 0, now.values[i])}</tr>`;
  return html`<table class="columns" .style=${`--bits:${width}`} aria-label=${say("The piles’ values in binary")}>
    <thead><tr><th scope="col">${say("size")}</th><th scope="col">${say("value")}</th>
      ${places.map((place) => html`<th scope="col" class="bit">${place}</th>`)}</tr></thead>
    <tbody>${leaves.sizes.map(row)}</tbody>
    <tfoot><tr><th scope="row">XOR</th>${bits(leaves.xor)}</tr></tfoot>
  </table>`;
}
