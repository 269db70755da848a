// Which page this is, for storage. On many sites, only the query or the fragment tells.

import { framesBeside, URL } from "../globals";

const TRACKING = /^(utm_.*|.*clid)$/i;
const INCIDENTAL =
  /^(n|view|rules|autoplay|speed|theme|game|solution|quiz|piles|grundy|bare|at|hints|lang|(utm|mc|pk|mtm|hsa|gad)_.*|_.*|.*clid|[gw]braid|igshid|mkt_tok|srsltid|ref|sesskey|phpsessid|forceview)$/i;

/** Empty, or with its "?". */
function queryWithout(unwanted: RegExp, search: string): string {
  const rest = [...new URLSearchParams(search)].filter(([name]) => !unwanted.test(name));
  return rest.length ? `?${new URLSearchParams(rest.sort())}` : "";
}

/** Released keys hold this query. It is too loose for drafts, since `?quiz=1` may be a page. */
export const queryInSavedKeys = (): string => queryWithout(INCIDENTAL, location.search);

export const withoutIndex = (path: string): string => path.replace(/index\.html$/, "");

/** The same for each way in which servers spell one path. */
export const stemOf = (path: string): string => withoutIndex(path).replace(/(\/|\.html)$/, "");

const lastRoutes = new WeakMap<Document, { address: string; route: string }>();

/** Two pages never have the same address, although one page may have several. */
export function pageAddress({ location, document }: Window = window): string {
  const href = document.querySelector<HTMLLinkElement>("link[rel~=canonical i]")?.href ?? "";
  const canonical = URL.canParse(href) ? new URL(href) : location;
  // Some sites name their home page on every page.
  const same = stemOf(canonical.pathname) === stemOf(location.pathname);
  const { pathname, search } = same ? canonical : location;
  const address = withoutIndex(pathname) + queryWithout(TRACKING, search);
  const last = lastRoutes.get(document);
  // A jump to a heading takes the route out of the fragment, but the reader is still on that route.
  const here = route(location.hash, document) ?? (last?.address === address ? last.route : "");
  lastRoutes.set(document, { address, route: here });
  return address + here;
}

/** The fragment, as far as it names a page. Nothing if it is only a place within the page. */
function route(hash: string, page: Document): string | undefined {
  const isPlace = (text = ""): boolean =>
    [...new URLSearchParams(text.replace(/[+&=]/g, encodeURIComponent)).keys()].some(
      (name) => page.getElementById(name) ?? page.getElementsByName(name)[0],
    );
  if (hash === "#top" || isPlace(hash.slice(1))) return undefined;
  if (/^(#\/|#(code|rules)=.*)?$/.test(hash)) return "";
  // Docsify writes a heading as in #/lesson?id=heading.
  return hash.replace(/\?id=(.*)/, (query, heading) => (isPlace(heading) ? "" : query));
}

/** For embed.html: its own address, with as much as it can see of where it stands. */
export function frameAddress(): string {
  const frames = framesBeside();
  const own = pageAddress();
  if (!frames.length) return own;
  const twins = frames.filter((frame) => addressIfOurs(frame) === own);
  const rank = twins.indexOf(window);
  return `${own} ${addressIfOurs(window.parent) ?? document.referrer}${rank > 0 ? ` (${rank + 1})` : ""}`;
}

export const hidesItsPage = (): boolean => addressIfOurs(window.parent) === undefined;

/** A browser hides the address of another origin's page. */
function addressIfOurs(page: Window): string | undefined {
  try {
    return pageAddress(page);
  } catch {
    return undefined;
  }
}

/** Hear when the address of this page, or a frame's rank among its twins, may have changed. */
export function onPageChange(changed: () => void, signal: AbortSignal): void {
  for (const type of ["hashchange", "popstate", "focusin", "divisor-game-frame"])
    addEventListener(type, changed, { signal });
  const moved = ({ navigationType }: NavigationCurrentEntryChangeEvent): unknown =>
    navigationType === "push" && changed();
  window.navigation?.addEventListener?.("currententrychange", moved, { signal });
  // Instant navigation brings the new page's canonical link just after its content.
  queueMicrotask(() => signal.aborted || changed());
}

/** Frames load in any order, so the later tells the earlier that it is there. */
export function greetFramesBeside(): void {
  for (const frame of framesBeside().filter(addressIfOurs))
    frame.dispatchEvent(new Event("divisor-game-frame"));
}
