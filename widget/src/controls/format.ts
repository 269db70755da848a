// Numbers, as drawings and their labels need them.

import { say } from "../words";

export function outcome(n: number, wins?: boolean): string {
  if (wins === undefined) return say("{n} is not solved yet", { n });
  return wins ? say("{n} wins", { n }) : say("{n} loses", { n });
}

export const percent = (done: number): number => Math.floor(done * 100);

export const upTo = (count: number): number[] => Array.from({ length: count }, (_, i) => i);
