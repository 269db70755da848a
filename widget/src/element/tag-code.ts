// Open the Python that a tag names: its rules, its problem and its solution, from files or a link.

import type { Context, Obstacle, OwnGame, Settings } from "../context";
import { ALL_ON_LEETCODE, problemOfTag } from "../problems";
import type { Code, Finding, Jobs, OwnProblem } from "../python/protocol.generated";
import type { Job } from "../python/run";
import { type LazyText, say, worded } from "../words";
import { fetchFile } from "./author-file";
import { runsCode } from "./tag-mistakes";

export interface Given {
  /** Empty while own rules have not run. */
  rules: string | OwnGame;
  /** The code in the tag's solution file, or in the link of a trace. */
  source?: string;
  problem?: OwnProblem | string;
}

export type Linked = "rules" | "solution";

interface Means {
  context: Context;
  job: Job;
  /** The code in a link, once the reader has pressed its button. */
  allowed(kind: Linked, text: string): Promise<Code>;
}

type FileJob = "read_file" | "rules_file" | "solution_file" | "problem_file";

/** The parts of the tag that its view does not open by itself. */
export function toOpen(settings: Settings) {
  const { view, tag } = settings;
  return {
    rulesFile: tag.file,
    rulesCode: view === "lab" ? undefined : tag.rulesCode,
    problemFile: runsCode(settings) ? tag.problemFile : undefined,
    solutionFile: runsCode(settings) ? tag.solutionFile : undefined,
    saved: view === "play" ? undefined : tag.saved,
    code: view === "code" || view === "lab" ? undefined : tag.code,
  };
}

/** Rejects with an Obstacle. */
export async function openTag(means: Means): Promise<Given> {
  const { settings, signal, gameFor } = means.context;
  const { problemFile: name, saved, code } = toOpen(settings);
  const rules = await openRules(means);
  const { ask } = gameFor(rules);
  // A damaged link is refused in every view, also in one that takes only its number.
  if (saved !== undefined) await ask("check_link", { text: saved }, { signal });
  if (code !== undefined) await ask("read_code", { text: code }, { signal });
  const problem = name ? await fromFile(means, name, "problem_file", { name }) : undefined;
  return { rules, problem, ...(await openSolution(means, rules, problem)) };
}

async function openRules(means: Means): Promise<string | OwnGame> {
  const { settings, signal, gameFor } = means.context;
  const { rulesFile, rulesCode } = toOpen(settings);
  if (!rulesFile && rulesCode === undefined) return settings.rules;
  const { source, rules } = rulesFile
    ? await fromFile(means, rulesFile, "rules_file", {})
    : orFail(
        () => say("The rules in the link"),
        await means.job("rules", await means.allowed("rules", rulesCode ?? "")),
      );
  const code = { source, misere: rules.misere };
  const linked = await gameFor("classic").ask("write_code", { code }, { signal });
  return { ...code, rules, linked };
}

/** A starter may be unfinished, but code that is to run must load. It may then choose its problem. */
async function openSolution(means: Means, rules: string | OwnGame, problem?: OwnProblem) {
  const { settings, gameFor } = means.context;
  const [{ view, tag }, { solutionFile: file, code }] = [settings, toOpen(settings)];
  if (view !== "trace") return file ? fromFile(means, file, "read_file", {}) : {};
  if (!file) return code === undefined ? {} : means.allowed("solution", code);
  const { packed, also } = problemOfTag({ settings, gameFor, game: gameFor(rules), problem });
  const isOpen = !(tag.rules || tag.rulesCode || tag.problem);
  const read = await fromFile(means, file, "solution_file", {
    problem: packed,
    also: isOpen ? ALL_ON_LEETCODE : also,
  });
  return { source: read.source, problem: read.problem ?? problem };
}

async function fromFile<Op extends FileJob>(
  { context, job }: Means,
  file: string,
  op: Op,
  more: Omit<Jobs[Op][0], "data">,
) {
  await context.whenNear();
  const data = await fetchFile(file);
  if (typeof data !== "string") throw failure(() => file, data);
  return orFail(() => file, await job(op, { ...more, data } as Jobs[Op][0]));
}

function orFail<Result extends object>(name: LazyText, result: Result): Exclude<Result, Finding> {
  if ("status" in result) throw failure(name, () => worded((result as unknown as Finding).message));
  return result as Exclude<Result, Finding>;
}

const failure = (name: LazyText, why: LazyText): Obstacle => ({
  reason: "runtime",
  message: () => say("{title}: {text}", { title: name(), text: why() }),
});
