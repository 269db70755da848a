// Where a reader can be sent: to our own site's pages if the widget is on it, else to embed.html.

import { address } from "../python/download";

/** Not public: docs/assets/site.js sets it. */
export const ownSite = (): string | undefined => document.documentElement.dataset.divisorGameSite;

export function playAddress(settings: Record<string, string>): string {
  const page = ownSite() ? `${ownSite()}play/?` : `${address("embed.html")}?view=play&`;
  return page + new URLSearchParams(settings);
}
