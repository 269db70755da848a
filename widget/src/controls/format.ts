// Numbers, as drawings, their labels and progress reports need them.

import { say } from "../words";

export function outcome(n: number, wins?: boolean): string {
  if (wins === undefined) return say("{n} is not solved yet", { n });
  return wins ? say("{n} wins", { n }) : say("{n} loses", { n });
}

export const percent = (done: number): number => Math.floor(done * 100);

export const loadingPython = (done: number): string =>
  say("Loading Python… {done}%", { done: percent(done) });

export const startingSandbox = (done: number): string =>
  say("Starting Python for your code… {done}%", { done: percent(done) });

export const upTo = (count: number): number[] => Array.from({ length: count }, (_, i) => i);
