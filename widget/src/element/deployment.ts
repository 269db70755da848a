// A cached copy of this script can outlive the hashed files that it names.

import { address } from "../python/download";
import { type AppClass, replaceApp } from "./element";

const PATIENCE = 2000;
let checking: Promise<boolean> | undefined;

/** After a failed download: if there is a newer deployment, hand every widget over to it. */
export function handOverIfOutdated(): Promise<boolean> {
  checking ??= handOver()
    .catch(() => false)
    .finally(() => {
      checking = undefined;
    });
  return checking;
}

async function handOver(): Promise<boolean> {
  const entry = address("divisor-game.js");
  const response = await fetch(entry, { cache: "reload", signal: AbortSignal.timeout(PATIENCE) });
  const script = await response.text();
  if (!response.ok || Object.values(FILES).every(({ name }) => script.includes(name))) return false;
  const { App }: { App?: AppClass } = await import(`${entry}?fresh=${Date.now()}`);
  if (App) replaceApp(App);
  return Boolean(App);
}
