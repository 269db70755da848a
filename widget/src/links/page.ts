// Which page this is, for storage. On many sites, only the query tells one page from another.

import { ATTRIBUTES, LINKED } from "./names.generated.js";

/** Parameters that do not say which page this is: ours, and those of trackers and sessions. */
const INCIDENTAL = new RegExp(
  `^(${[...ATTRIBUTES, ...LINKED].join("|")}|lang|(utm|mc|pk|mtm|hsa|gad)_.*|_.*|.*clid|[gw]braid|igshid|mkt_tok|srsltid|ref|sesskey|phpsessid|forceview)$`,
  "i",
);

/** Empty, or with its "?". */
export function pageQuery(): string {
  const telling = [...new URLSearchParams(location.search)].filter(([it]) => !INCIDENTAL.test(it));
  return telling.length ? `?${new URLSearchParams(telling.sort())}` : "";
}
