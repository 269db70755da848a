// The entries of a list that only some readers have: code from links, and copies of drafts.

import { html, nothing } from "lit/html.js";
import { say } from "../words";
import type { Drafts } from "./drafts";
import type { Draft, DraftKey } from "./records";

const LONGEST = 30; // characters of an address, whose end tells it from others

/** The part in which a family differs: a frame's page, or else the query and the route. */
function shortened(address: string): string {
  const page = address.replace(/^\S+ (?=\S)/, "").trim();
  const short = page === address.trim() ? (/[?#].*/.exec(page)?.[0] ?? page) : page;
  return short.length > LONGEST ? `…${short.slice(-LONGEST)}` : short;
}

/** By name: the entry of the link that is `opened`, and then the other `extras`. */
export function extraTitles(opened: string | undefined, extras: Draft[]): [string, string][] {
  const counts = new Map<string, number>();
  const count = (kind: string): number =>
    counts.set(kind, (counts.get(kind) ?? 0) + 1).get(kind) ?? 1;
  const title = ({ name, from, writtenAt }: Draft): string => {
    if (from === undefined)
      return name.startsWith("copy-")
        ? say("Earlier draft {n}", { n: count("earlier") })
        : say("Draft {n} from a link", { n: count("link") });
    const copy = say("From {address}", { address: shortened(from) });
    const title = writtenAt ? copy : say("{title} (edited)", { title: copy });
    const n = count(title);
    return n > 1 ? `${title} · ${n}` : title;
  };
  const others = extras.filter(({ name }) => name !== opened);
  const titles = others.map((it): [string, string] => [it.name, title(it)]);
  if (opened) titles.unshift([opened, say("From the link")]);
  return titles;
}

/** A reader who comes back by another address may not think of looking in the list. */
export function newerDraft(drafts: Drafts, shown: DraftKey, open: (name: string) => void) {
  const { from } = drafts.get(shown);
  if (from !== undefined)
    return html`<p class="newer small"><span>${say("This is a copy of your draft from {address}.", { address: shortened(from) })}</span></p>`;
  const newer = drafts.newer.find((it) => it.task === shown.task && drafts.get(it).text);
  if (!newer) return nothing;
  if (newer.name === shown.name)
    return html`<p class="newer small"><span>${say("This is a copy of your earlier draft.")}</span></p>`;
  const offer =
    newer.from === undefined
      ? say("You also have an earlier draft.")
      : say("You also have a draft from {address}.", { address: shortened(newer.from) });
  return html`<p class="newer small"><span>${offer}</span>
    <button class="link" @click=${() => open(newer.name)}>${say("Open it")}</button></p>`;
}
