// The shapes that divisor_game.bridge reads and writes.

import type { ErrorReason, Player, Rules } from "../../divisor-game";

export interface Verdict {
  n: string;
  label: string;
  /** "4,000 digits", when the label is shortened. */
  digits: string;
  /** Whether the number looks different from what was typed. */
  reread: boolean;
  winner: Player;
  reason: string;
  /** A sentence, or null while the table is still short. */
  length: string | null;
  rule: string;
}

export interface Option {
  /** Opaque: Python reads it back. */
  x: string;
  label: string;
  wins: boolean;
  left: number | null;
}

export interface Position {
  n: string;
  label: string;
  player: Player;
  kind: string;
  counters: number | null;
  oddOneOut: boolean;
  options: Option[];
  /** Says so when the options are not all the legal moves. */
  extent: string;
  end: { winner: Player; says: string } | null;
}

export interface Move {
  x: string;
  subtract: string;
  label: string;
  says: string;
  saysPlainly: string;
  /** What is proven about a move of the optimal game. */
  proof?: string;
  size: number | null;
  share: number;
  pieces: number | null;
  elided: boolean;
  caption: string;
}

export interface Step {
  move: Move;
  position: Position;
}

export interface Match {
  rules: Rules;
  n: string;
  side: Player;
  opponent: "perfect" | "fallible" | "human";
  moves: string[];
}

export interface Remark {
  at: number | null;
  says: string;
}

export interface Cell {
  n: string;
  wins: boolean;
  reaches: { n: string; winning: boolean }[];
  says: string;
}

export interface Starter {
  name: string;
  title: string;
  source: string;
}

export interface Survey {
  wins: boolean[];
  lengths: number[];
  grundy: number[] | null;
  says: string;
}

export interface Growth {
  sizes: number[];
  curves: { title: string; steps: number[] }[];
}

export interface Finding {
  status: "correct" | "wrong" | "error" | "too-slow";
  n: number | null;
  message: string;
  line: number | null;
  output: string;
  growth: Growth | null;
}

export type CheckStep =
  | { finding: Finding }
  | { doing: string; progress: number; seconds: number; ifSlow: Finding; ifCrashed: Finding };

/** A reader's own rules. Only the sandbox accepts them. */
export type AnyRules = Rules | { source: string; misere: boolean };
type Under = { rules: AnyRules };
type At = Under & { n: string; player: Player };

/** Each op's arguments and its value. */
export interface Operations {
  verdict: [Under & { text: string }, Verdict];
  length: [Under & { n: string }, string];
  position: [At, Position];
  line: [At, Step[]];
  move: [At & { x: string; typed: boolean }, Step | { illegal: string }];
  reply: [At & { luck: number | null }, Step];
  review: [Under & { n: string; moves: string[] }, Remark[]];
  write_link: [{ match: Match }, string];
  read_link: [{ text: string }, Match];
  induction: [Under & { text: string }, { cells: Cell[]; note: string }];
  presets: [object, (Starter & { name: Rules; misere: boolean })[]];
  survey: [Under, Survey];
  starters: [object, Starter[]];
  // In the sandbox only:
  check: [{ source: string }, CheckStep];
  check_next: [object, CheckStep];
  guess: [Under & { text: string }, { n: string | null; says: string }];
}

/** Python's InputError. */
export interface Refusal {
  reason: ErrorReason;
  message: string;
  line?: number | null;
}

export type Reply =
  { value: unknown } | { error: Refusal } | { pending: number } | { missing: true };

/** Rejects with a Refusal. Once `signal` aborts it never settles, so no late answer is seen. */
export type Ask = <Op extends keyof Operations>(
  op: Op,
  args: Operations[Op][0],
  signal: AbortSignal,
  progress?: (done: number) => void,
) => Promise<Operations[Op][1]>;

export const never = (): Promise<never> => new Promise(() => {});

/** Make an Ask that repeats its request through `send` until the work is done. */
export function asking(send: (request: object, signal: AbortSignal) => Promise<Reply>): Ask {
  return async (op, args, signal, progress) => {
    while (!signal.aborted) {
      const reply = await send({ op, ...args }, signal);
      if (signal.aborted) break;
      if ("error" in reply) throw reply.error;
      if ("value" in reply) return reply.value as never;
      if ("pending" in reply) progress?.(reply.pending);
    }
    return never();
  };
}
