// What a run looks like at one step. Nothing here knows of pixels.

import type { Answer, Trace, TracedCall, TraceStep } from "../python/protocol.generated";

export interface Placed extends TracedCall {
  id: number;
  row: number;
  column: number;
}

const placings = new WeakMap<Trace, Placed[]>();

/** A call's first call goes on in its row, and each later one starts a row below all others. */
export function placed(trace: Trace): Placed[] {
  const known = placings.get(trace);
  if (known) return known;
  const all = new Map<number | null, Placed>();
  let [rows, latest] = [0, -1];
  for (const [id, { column, ...call }] of trace.calls.entries()) {
    if (column === null) continue;
    const parent = all.get(call.parent);
    const onward = parent && (trace.byDepth || column < parent.column);
    all.set(id, { ...call, id, column, row: onward && parent.id === latest ? parent.row : rows++ });
    latest = id;
  }
  placings.set(trace, [...all.values()]);
  return placed(trace);
}

export const isWaiting = ({ began, ended }: TracedCall, index: number): boolean =>
  began <= index && (ended === null || ended > index);

/** For each table, its cells by their numbers. */
export function cellsAt({ tables, steps }: Trace, index: number): Map<number, Answer | null>[] {
  const cells = tables.map(() => new Map<number, Answer | null>());
  for (const { changes } of steps.slice(0, index + 1))
    for (const { table, key, to } of changes) cells[table]?.set(key, to);
  return cells;
}

/** The lists in the input. The code may have changed them. */
export const inputsAt = ({ steps }: Trace, index: number): string[][] =>
  steps.findLast(({ inputs }, i) => inputs && i <= index)?.inputs ?? [];

/** By "row,column": the value of each cell, and how often it has been worked out. */
export function gridAt({ steps }: Trace, index: number) {
  const cells = new Map<string, { shows?: Answer; count: number }>();
  for (const { grid } of steps.slice(0, index + 1)) {
    if (!grid?.at) continue;
    const { shows, count = 0 } = cells.get(`${grid.at}`) ?? {};
    cells.set(`${grid.at}`, { shows: grid.shows ?? shows, count: grid.count || count });
  }
  return cells;
}

const linesOf = ({ line, calledFrom }: TraceStep): number[] => [line, calledFrom ?? line];

/** The lines that have a step, from the top. */
export const steppedLines = ({ steps }: Trace): number[] =>
  [...new Set(steps.flatMap(linesOf))].sort((a, b) => a - b);

/** After the last one, it is the first again. A line that has none stands for the next that has. */
export function nextStepOn(trace: Trace, line: number, index: number): number | undefined {
  const stepped = steppedLines(trace).find((it) => it >= line) ?? 0;
  const all = trace.steps.flatMap((step, i) => (linesOf(step).includes(stepped) ? [i] : []));
  return all.find((i) => i > index) ?? all[0];
}
