// JSON in the browser's storage, which may be blocked or full.

import { say } from "./words";

type Area = "localStorage" | "sessionStorage";

/** Why something is not being saved. */
export type Unsaved = "blocked" | "full" | "newer";

/** Nothing if it is missing or cannot be read. */
export function readStored(area: Area, key: string): unknown {
  try {
    return JSON.parse(globalThis[area].getItem(key) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

/** Without a value, the key is removed. */
export function store(area: Area, key: string, value?: object): Unsaved | undefined {
  try {
    if (value) globalThis[area].setItem(key, JSON.stringify(value));
    else globalThis[area].removeItem(key);
  } catch (error) {
    return (error as Error).name === "QuotaExceededError" ? "full" : "blocked";
  }
}

export const whyUnsaved = (cause: Unsaved): string =>
  ({
    blocked: say("Your work is not being saved, because this browser’s storage is blocked."),
    full: say("Your work is not being saved, because this browser’s storage is full."),
    newer: say(
      "Your work is not being saved, because a newer version of the game has drafts here.",
    ),
  })[cause];
