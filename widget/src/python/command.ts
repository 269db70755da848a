// The command line's sandbox: a Deno process that runs one job in the same worker as a browser does.
// divisor_game/checker/contained.py starts it. This thread keeps the time, and runs no one else's code.
//
// In:   the runtime's folder as its argument, and then one line: { request, seconds }
// Out:  a line "ready", and then one line: { finding, seconds, overran }
//
// It ends when its input closes, so it cannot outlive the command.

import { URL } from "../globals";
import { crashed, type Failure } from "./failure";
import { type FromWorker, findingOf, type ToWorker } from "./messages";
import { type Finding, MEMORY_BYTES, type TimedStep } from "./protocol.generated";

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

async function readOrder(): Promise<{ request: object; seconds: number }> {
  const input = Deno.stdin.readable.pipeThrough(new TextDecoderStream()).getReader();
  const more = async (): Promise<string> => (await input.read()).value ?? Deno.exit();
  let line = "";
  while (!line.endsWith("\n")) line += await more();
  void more();
  return JSON.parse(line);
}

async function startWorker(): Promise<Worker> {
  const read = ({ name }: BuiltFile) => Deno.readFileSync(`${Deno.args[0]}/${name}`);
  const script = new Blob([PRELUDE, read(FILES.worker)], { type: "text/javascript" });
  const wasm = new WebAssembly.Module(read(FILES.wasm));
  const runtime = { wasm, stdlib: read(FILES.fullStdlib), solver: read(FILES.fullSolver) };
  Deno.permissions.revokeSync({ name: "read" }); // its only one

  const worker = new Worker(URL.createObjectURL(script), { type: "module" });
  const replied = (): Promise<void> =>
    new Promise((resolve, reject) => {
      worker.onerror = reject;
      worker.onmessage = ({ data }) => ("reply" in data ? resolve() : reject(data));
    });
  await replied();
  worker.postMessage({ start: "sandbox", runtime, touchPoints: 0 } satisfies ToWorker);
  await replied();
  console.log("ready");
  return worker;
}

/** `allowed` is the seconds for the whole job. */
function supervise(worker: Worker, request: object, allowed: number): void {
  let [worked, seconds, due] = [workedSeconds(), 0, allowed];
  let step: TimedStep | undefined;
  const count = (least: number): void => {
    const before = worked;
    worked = workedSeconds();
    seconds += Math.max(worked - before, least);
  };
  const report = (finding?: Finding): void => {
    count(0);
    console.log(JSON.stringify({ finding, seconds, overran: seconds > allowed }));
    Deno.exit();
  };
  const fail = (failure: Failure): void => report(step && findingOf(step, failure));
  worker.onerror = (event) => fail(crashed(event));
  worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
    if ("failure" in data) fail(data.failure);
    else if ("reply" in data) report(JSON.parse(data.reply).value);
    else if ("step" in data) {
      count(0);
      [step, due] = [data.step, seconds + data.step.seconds];
    }
  };
  setInterval(() => {
    count(IDLE_SECONDS);
    if (seconds > due || seconds > allowed) fail({ kind: "silent" });
    if (Deno.memoryUsage().rss > MOST_RESIDENT) fail({ kind: "crashed", full: true });
  }, TICK);
  worker.postMessage({ request: JSON.stringify(request) } satisfies ToWorker);
}

void Promise.all([startWorker(), readOrder()]).then(([worker, { request, seconds }]) =>
  supervise(worker, request, seconds),
);
