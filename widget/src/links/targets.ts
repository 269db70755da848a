// Where a reader can be sent: to our own site's pages if the widget is on it, else to embed.html.

import type { Context } from "../context";
import { address } from "../python/download";
import { writeAddress } from "./address.js";
import { PAGES } from "./names.generated.js";

/** Our site keeps the widget's files two folders down. */
export const sitePage = (path: string): string => address(`../../${path}`);

/** A link keeps the widget's language, and a quiz stays a quiz. `code` and `rulesCode` go last. */
export function linkTo(
  { lang, role, settings }: Context,
  view: keyof typeof PAGES,
  { code, rulesCode, ...given }: Record<string, string | undefined>,
): string {
  const all = {
    view: role === undefined ? view : "",
    ...given,
    quiz: "quiz" in given ? given.quiz : settings.quiz ? "true" : "",
    lang: lang === "en" ? "" : lang,
  };
  const query = writeAddress(Object.entries(all).flatMap(([name, it]) => (it ? [[name, it]] : [])));
  const fragment = [code && `code=${code}`, rulesCode && `rules=${rulesCode}`].filter(Boolean);
  const page = role === undefined ? address("embed.html") : sitePage(PAGES[view]);
  return page + (query && `?${query}`) + (fragment.length ? `#${fragment.join("&")}` : "");
}
