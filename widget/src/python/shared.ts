// The page's one Python, and the queue of requests that all its widgets send there.

import { ENGLISH, type Language } from "../words";
import type { Reply, RequestOptions } from "./ask";
import { Python } from "./connection";
import { download } from "./download";
import { asFailure, type Failure } from "./failure";

const ANSWER_SECONDS = 6; // every request is a slice of a few milliseconds
const HEARTBEAT = 2000; // ms. A worker can die without a word, even when nothing is asked of it.
const LINGER = 5000; // ms that Python outlives the last widget, for the next page's sake

interface Job extends RequestOptions {
  request: object;
  language: Language;
  resolve(reply: Reply): void;
  reject(failure: Failure): void;
}

/** One worker's life, from its download to its end. */
interface WorkerLife {
  end: AbortController;
  python?: Python;
  lengths?: Promise<void>;
  busy?: boolean;
  /** The languages whose catalogue it has. */
  taught: Set<string>;
}

export const state: { loading?: number; failure?: Failure } = {};
const listeners = new Set<() => void>();
const queue: Job[] = [];
let life: WorkerLife | undefined;
let lingering: number | undefined;

/** Hear of every change of `state`, and keep Python alive, until `signal` aborts. */
export function listen(listener: () => void, signal: AbortSignal): void {
  clearTimeout(lingering);
  listeners.add(listener);
  signal.addEventListener("abort", () => {
    listeners.delete(listener);
    if (!listeners.size) lingering = window.setTimeout(reset, LINGER);
  });
}

export function reset(): void {
  life?.end.abort();
  life = undefined;
  // Whoever still wants an answer asks again.
  for (const job of queue.splice(0)) job.resolve({ pending: 0 });
  report(undefined);
}

export function start(): void {
  if (life || state.failure) return;
  const mine: WorkerLife = { end: new AbortController(), taught: new Set([ENGLISH.lang]) };
  const { signal } = mine.end;
  const fail = (error: unknown): void => {
    if (signal.aborted) return;
    const failure = asFailure(error);
    mine.end.abort();
    for (const job of queue.splice(0)) job.reject(failure);
    report(undefined, failure);
  };
  life = mine;
  report(0);
  Python.start("shared", signal, report).then((python) => {
    python.onFailure = fail;
    mine.python = python;
    const ping = (): void =>
      void (queue.length || call({ op: "ping" }, ENGLISH, { signal }).catch(() => {}));
    const heartbeat = setInterval(ping, HEARTBEAT);
    signal.addEventListener("abort", () => clearInterval(heartbeat));
    report(undefined);
    void serve(mine);
  }, fail);
}

/** Rejects with a Failure. */
export async function call(
  request: object,
  language: Language,
  options: RequestOptions,
): Promise<Reply> {
  start();
  if (state.failure) throw state.failure;
  const mine = life as WorkerLife;
  const reply = await new Promise<Reply>((resolve, reject) => {
    queue.push({ ...options, request, language, resolve, reject });
    void serve(mine);
  });
  if ("needs" in reply) {
    options.progress?.(0);
    mine.lengths ??= download(FILES.lengths).then((bytes) => mine.python?.loadLengths(bytes));
    await mine.lengths.finally(() => {
      mine.lengths = undefined;
    });
  }
  return reply;
}

async function serve(mine: WorkerLife): Promise<void> {
  if (mine.busy || !mine.python) return;
  mine.busy = true;
  while (queue.length && !mine.end.signal.aborted) {
    const job = queue.find(({ urgent }) => urgent) ?? (queue[0] as Job);
    const { lang, catalogue } = job.language;
    const request = { ...job.request, lang, ...(!mine.taught.has(lang) && { catalogue }) };
    if (!job.signal.aborted) mine.taught.add(lang);
    const reply = job.signal.aborted
      ? { pending: 0 }
      : await mine.python.call(request, ANSWER_SECONDS).catch(() => undefined);
    if (!reply || mine.end.signal.aborted) break; // the queue has been told
    queue.splice(queue.indexOf(job), 1);
    job.resolve(reply);
  }
  mine.busy = false;
}

function report(loading: number | undefined, failure?: Failure): void {
  Object.assign(state, { loading, failure });
  for (const listener of listeners) listener();
}
