// The private contract between the widget and our own site, whose scripts are in docs/assets/.
// Nothing here is public, and the site knows nothing else of the widget's insides.
//
// The site speaks through one attribute, on the tag or else on <html>. Its presence says that the
// widget is on our site, and its value is a `Role`. The widget speaks through one event.

export const SITE_ATTRIBUTE = "data-divisor-game-site";

export type Role =
  | "" // among a page's prose
  | "preview" // in the builder, where it looks as it will on the author's page
  | "practice" // its work comes back however the reader returns to the page
  | "page"; // the page's own widget, in which the reader may choose any rules

export type SiteNews =
  /** The reader has changed these parameters of an address that would open this widget. */
  | { chose: Record<string, string | undefined> }
  /** How many cells a table has. */
  | { cells: number }
  /** The page's Python is being downloaded, or has started. */
  | { python: "loading" | "started" };

declare global {
  interface GlobalEventHandlersEventMap {
    "divisor-game-site": CustomEvent<SiteNews>;
  }
}

/** Nothing on anybody else's page. */
export const roleOnSite = (host: Element): Role | undefined =>
  host.closest(`[${SITE_ATTRIBUTE}]`)?.getAttribute(SITE_ATTRIBUTE) as Role | undefined;

/** Whether the site has put the news in its address, which it says by cancelling the event. */
export function tellSite(host: Element, detail: SiteNews): boolean {
  const event = new CustomEvent("divisor-game-site", { detail, bubbles: true, cancelable: true });
  return roleOnSite(host) !== undefined && !host.dispatchEvent(event);
}
