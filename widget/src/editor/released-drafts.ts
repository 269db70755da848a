// What earlier releases stored for a widget, as today's `Work`. An exercise starts from it, and its
// first change is saved in today's format. These records are never written, so nothing can be lost.
//
// Format 1, as JSON:  { version: 1, open: NAME, texts: { NAME: TEXT }, savedAt? }
//
// - SHARED had the drafts of all widgets without an id. Before ids counted, it had theirs too, and
//   it kept copies of itself from that time: `inherited` for tags and `framed` for frames.
// - "SHARED PATH#ID" and "SHARED PATH?QUERY#ID" had those of an id, on one or more pages.
// - "BY_PAGE STEM#ID ADDRESS" had those of an id on one page.

import { frameAddress, pageAddress, queryInSavedKeys, stemOf, withoutIndex } from "../links/page";
import { isRulesName } from "../links/rules-name";
import { OUTLINES, REFERENCES } from "../python/protocol.generated";
import { readStored, storedKeys } from "../storage";
import type { Widget } from "./exercise";
import {
  copiesOf,
  copyName,
  type Draft,
  type DraftKey,
  GUESS,
  OWN,
  RULES,
  type Work,
} from "./records";

const SHARED = "divisor-game:drafts";
const BY_PAGE = "divisor-game:page-drafts";
/** These once had one draft between them, called "own", and each offered the examples. */
const FIRST_RULES = ["classic", "misere", "no-ones", "take-all", "primes"];

interface Released {
  open?: string;
  savedAt?: number;
  texts?: Record<string, string>;
  inherited?: Released;
  framed?: Released;
}

function recordAt(key: string): Released {
  const found = Object(readStored("localStorage", key));
  return found.version === 1 ? found : {};
}

export function releasedWork(widget: Widget): Work {
  const [{ id }, shared] = [widget.host, recordAt(SHARED)];
  if (!id) return converted([shared], widget);
  const [path, framed] = [withoutIndex(location.pathname), widget.host.hasAttribute("data-fill")];
  const family = `${BY_PAGE} ${stemOf(path)}#${encodeURIComponent(id)} `;
  const own = ["", queryInSavedKeys()].map((query) => `${SHARED} ${path}${query}#${id}`);
  own.push(family + (framed ? frameAddress() : pageAddress()));
  const first = (framed ? shared.framed : shared.inherited) ?? shared;
  const work = converted([first, ...own.map(recordAt)], widget);

  const byQuery = storedKeys("localStorage", `${SHARED} ${path}?`)
    .filter((key) => key.endsWith(`#${id}`))
    .map((key) => ({ key, address: key.slice(SHARED.length + 1, -id.length - 1) }));
  const byPage = storedKeys("localStorage", family).map((key) => ({
    key,
    address: key.slice(family.length),
  }));
  const others = [...byQuery, ...byPage]
    .filter(({ key }) => !own.includes(key))
    .map(({ key, address }) => ({ ...converted([recordAt(key)], widget), address }));
  return { ...work, drafts: [...work.drafts, ...copiesOf(others, work)] };
}

/** Each of the `records` lay over those before it. */
function converted(records: Released[], { role, settings }: Widget): Work {
  const found = records.flatMap((it) => Object.entries(it.texts ?? {}));
  const texts = new Map(found.filter(([, text]) => typeof text === "string"));
  for (const rules of FIRST_RULES) {
    const text = texts.get(`own:${rules}`) ?? texts.get("own");
    if (text !== undefined) texts.set(`own:${rules}`, text);
  }
  const keyOf = (name: string): DraftKey => {
    const [, kind, rest = ""] = /^(own|lab):(.*)/s.exec(name) ?? [];
    if (kind === "lab") return { task: RULES, name: rest };
    if (kind === "own") return ownKey(rest);
    const isExample = name === OWN || REFERENCES.some(([it]) => it === name);
    return { task: isExample ? "classic" : (texts.get(`${name}:rules`) ?? settings.rules), name };
  };
  // "lab:misere" is a draft, and "lab:misere:misere" is a part of it.
  const part = /(?<!^own|^lab):(before-reset|misere|rules|from)$/;
  const drafts = [...new Set([...texts.keys()].map((name) => name.replace(part, "")))]
    .filter((name) => !/^own(:before-reset)?$|^lab-(guess|setup):/.test(name))
    .map((name): Draft => {
      const key = keyOf(name);
      const [text, beforeReset, ticked, from] = ["", ":before-reset", ":misere", ":from"].map(
        (part) => texts.get(name + part),
      );
      const misere = ticked ? ticked === "true" : usualMisere(key);
      return { ...key, text, beforeReset, misere, from };
    });
  for (const [name, , starter] of REFERENCES) {
    const text = texts.get(name) ?? starter;
    if (text !== starter)
      drafts.push(...FIRST_RULES.slice(1).map((task) => ({ task, name: copyName(text), text })));
  }

  // The lab's guess and its choice were kept by the rules that it opened on. Ours opened on classic.
  const opened = role === "page" ? ["classic", settings.rules] : [settings.rules];
  const ofLab = (part: string): string => `lab-${part}:${withoutIndex(location.pathname)}:`;
  for (const [name, text] of texts)
    if (name.startsWith(ofLab("guess")))
      drafts.push({ task: GUESS, name: name.slice(ofLab("guess").length), text });
  const [guess, setUp] = ["guess", "setup"].map((part) =>
    opened.map((rules) => texts.get(ofLab(part) + rules)).findLast(Boolean),
  );
  if (guess && !texts.has(ofLab("guess") + settings.rules))
    drafts.push({ task: GUESS, name: settings.rules, text: guess });
  const [rules, writing] = setUp?.split(" ") ?? [];

  const open = records.findLast((it) => typeof it.open === "string")?.open;
  return {
    savedAt: records.at(-1)?.savedAt,
    open: {
      code: open ? keyOf(open) : undefined,
      lab: rules ? { task: writing ? RULES : "", name: rules } : undefined,
    },
    drafts,
  };
}

/** From "PROBLEM" or "PROBLEM STARTER", where the name of a file may have spaces. */
function ownKey(text: string): DraftKey {
  const [word = ""] = text.split(" ");
  const isName = isRulesName(word) || /^link-[\w.-]{12}$/.test(word);
  const task = isName ? word : (/^.*?\.py(?= |$)/is.exec(text)?.[0] ?? word);
  return { task, name: text.slice(task.length + 1) || OWN };
}

const usualMisere = ({ task, name }: DraftKey): boolean | undefined =>
  task === RULES && isRulesName(name)
    ? (OUTLINES[name]?.misere ?? name.endsWith("-misere"))
    : undefined;
