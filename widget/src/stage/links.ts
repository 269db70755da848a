// Where a reader can be sent: to our own site's pages if the widget is on it, else to embed.html.

import type { Context } from "../context";
import { address } from "../python/download";
import { PAGES } from "../python/protocol.generated";

/** Not public: docs/assets/page-game.js sets it. */
export const ownSite = (): string | undefined => document.documentElement.dataset.divisorGameSite;

export function addressOf(
  { lang }: Context,
  view: keyof typeof PAGES,
  settings: Record<string, string | boolean>,
): string {
  const site = ownSite();
  const url = new URL(site ? site + PAGES[view] : `${address("embed.html")}?view=${view}`);
  for (const [name, value] of Object.entries(settings)) {
    if (value && value !== "classic") url.searchParams.set(name, `${value}`);
  }
  if (lang !== "en") url.searchParams.set("lang", lang);
  return url.href;
}
