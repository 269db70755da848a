// Which exercise a widget is. Two exercises never have the same key, so they never share a draft.

import type { Context } from "../context";
import { timings } from "../globals";
import { namesFile } from "../links/address.js";
import { frameAddress, hidesItsPage, pageAddress, stemOf, withoutIndex } from "../links/page";
import { readStored, store } from "../storage";
import { readWork } from "./records";

export type Widget = Pick<Context, "host" | "role" | "settings">;

export interface Exercise {
  key: string;
  /** How the keys begin of those that may be this very exercise. Their drafts are offered here. */
  family: string;
  /** As readers are told it. */
  address?: string;
  /** The key of the work that this exercise starts from. */
  continues?: string;
}

/** Its id, or else what it asks for. */
function identity(tag: Element): string {
  const names = ["solution", "view", "rules", "problem"];
  const [solution, ...asked] = names.map((it) => tag.getAttribute(it));
  return tag.id ? `#${tag.id}` : [...asked, namesFile(solution ?? "") ? solution : ""].join();
}

/** What tells a tag from the others on its page, also if one snippet was pasted twice. */
export function nameOnPage({ host, role }: Widget): string {
  if (role === "page") return ""; // its attributes follow the address
  const tags = (host.getRootNode() as ParentNode).querySelectorAll("divisor-game");
  const twins: Element[] = [...tags].filter((it) => identity(it) === identity(host));
  return `${identity(host)} ${twins.indexOf(host)}`;
}

/** At the page's present address. */
export function exerciseOf({ host, role, settings: { tag } }: Widget, name: string): Exercise {
  const framed = host.hasAttribute("data-fill") || location.protocol === "about:";
  const path = withoutIndex(location.pathname);
  const address = framed ? frameAddress() : role === "page" ? path : pageAddress();
  const belongsToPage = host.id || tag.file || tag.solutionFile || tag.problemFile;
  const kin = belongsToPage ? `${stemOf(path)}#${encodeURIComponent(host.id)}` : "";
  const family = `divisor-game:work ${kin} `;
  const key = `${family}${address} ${name}`;
  return framed && !host.id && hidesItsPage()
    ? { family, ...thisLoadOf(key) }
    : { family, key, address };
}

const LOAD = Math.random().toString(36).slice(2);
/** Back returns to an entry of the history. A reload makes a new one, but leaves its length. */
const [ENTRY, LENGTH] = [window.navigation?.currentEntry?.key, globalThis.history.length];

/**
 * A frame that has no id and cannot see its page may stand in any lesson. So each load writes
 * drafts of its own. After a reload or Back, they start from those of the load before.
 */
function thisLoadOf(frame: string): Pick<Exercise, "key" | "continues"> {
  const arrival = timings().find(({ entryType }) => entryType === "navigation");
  const wentBack = (arrival as PerformanceNavigationTiming | undefined)?.type === "back_forward";
  const slot = (at: unknown): string => `divisor-game:frame ${frame} ${at}`;
  const earlier = readStored("sessionStorage", slot((wentBack && ENTRY) || LENGTH));
  const [key, continues] = [
    `${frame} ${LOAD}`,
    Object.values<string>(Object(earlier)).find(readWork),
  ];
  for (const at of [ENTRY, LENGTH]) store("sessionStorage", slot(at), { key, continues });
  return { key, continues };
}
