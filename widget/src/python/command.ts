// The command line's sandbox: a Deno process that holds a solution in the same worker as a browser does.
// divisor_game/checker/contained.py starts it. This thread keeps the time, and runs no one else's code.
//
// Its argument is the runtime's folder. Then it answers each line of its input with one:
//
//   "start"    ready, once it has a new worker with a new Python in place of the last
//   an Order   { told, seconds, resident }, with the worker's `reply`, or else an `ending`
//
// It ends when its input closes, so it cannot outlive the command.

import { URL } from "../globals";
import { CRASHED, type Failure } from "./failure";
import { endingOf, type FromWorker, type ToWorker } from "./messages";
import { MEMORY_BYTES } from "./protocol.generated";

declare const Deno: {
  args: string[];
  stdin: { readable: ReadableStream<BufferSource> };
  permissions: { revokeSync(permission: { name: string }): void };
  readFileSync(path: string): Uint8Array<ArrayBuffer>;
  memoryUsage(): { rss: number };
  exit(status?: number): never;
};

const TICK = 50; // ms
/** What a tick costs at least, so that code which waits without working is ended too. */
const IDLE_SECONDS = TICK / 1000 / 50;
const MOST_RESIDENT = 1.5 * MEMORY_BYTES; // Python's own limit, and room for Deno

/** Processor time, which neither a pause nor a busy machine adds to. */
function workedSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

// Python's clocks count processor time as well. The worker then looks like a browser's to Pyodide.
const PRELUDE = `{
  const { cpuUsage } = Deno; // which process.cpuUsage calls
  performance.now = () => { const { user, system } = cpuUsage(); return (user + system) / 1000 };
  for (const name in console) console[name] = () => {};
  delete globalThis.process;
  delete globalThis.Deno;
}`;

interface Order {
  request: unknown;
  /** Until the worker has to tell something, and in all. */
  seconds: number;
  left: number;
}

/** Reading goes on while an order is carried out, so that the end of the input is noticed. */
async function readOrders(heard: (order: Order | "start") => void): Promise<void> {
  let unread = "";
  for await (const text of Deno.stdin.readable.pipeThrough(new TextDecoderStream())) {
    const lines = (unread + text).split("\n");
    unread = lines.pop() ?? "";
    for (const line of lines) heard(JSON.parse(line));
  }
  Deno.exit();
}

const read = ({ name }: BuiltFile) => Deno.readFileSync(`${Deno.args[0]}/${name}`);
const script = URL.createObjectURL(
  new Blob([PRELUDE, read(FILES.worker)], { type: "text/javascript" }),
);
const wasm = new WebAssembly.Module(read(FILES.wasm));
const runtime = { wasm, stdlib: read(FILES.fullStdlib), solver: read(FILES.fullSolver) };
Deno.permissions.revokeSync({ name: "read" }); // its only one

async function startWorker(): Promise<Worker> {
  const worker = new Worker(script, { type: "module" });
  const replied = (): Promise<void> =>
    new Promise((resolve, reject) => {
      worker.onerror = reject;
      worker.onmessage = ({ data }) => ("reply" in data ? resolve() : reject(data));
    });
  await replied();
  worker.postMessage({ start: "command", runtime, touchPoints: 0 } satisfies ToWorker);
  await replied();
  console.log("ready");
  return worker;
}

function supervise(worker: Worker, order: Order): void {
  let [worked, seconds, due] = [workedSeconds(), 0, order.seconds];
  const told: unknown[] = [];
  const count = (least: number): void => {
    const before = worked;
    worked = workedSeconds();
    seconds += Math.max(worked - before, least);
  };
  const report = (end: object): void => {
    clearInterval(watch);
    count(0);
    console.log(JSON.stringify({ told, seconds, resident: Deno.memoryUsage().rss, ...end }));
  };
  const fail = (failure: Failure): void => {
    report({ ending: endingOf(failure) });
    Deno.exit();
  };
  worker.onerror = () => fail(CRASHED);
  worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
    if ("failure" in data) fail(data.failure);
    else if ("reply" in data) report(data);
    else if ("step" in data) {
      count(0);
      told.push(data.step);
      due = seconds + order.seconds;
    }
  };
  const watch = setInterval(() => {
    count(IDLE_SECONDS);
    if (seconds > due || seconds > order.left) fail({ kind: "silent" });
    if (Deno.memoryUsage().rss > MOST_RESIDENT) fail({ kind: "full" });
  }, TICK);
  worker.postMessage({ request: JSON.stringify(order.request) } satisfies ToWorker);
}

let worker: Worker | undefined;
void readOrders(async (order) => {
  if (order !== "start") return worker && supervise(worker, order);
  worker?.terminate();
  worker = await startWorker();
});
