// The checker's state: the problem, the open draft and its result. Only actions change it.

import type { Context, Game } from "../../context";
import { Drafts } from "../../editor/drafts";
import { type Linked, readLinked } from "../../editor/linked-code";
import { OpenDraft } from "../../editor/open-draft";
import { EXTRA, OWN } from "../../editor/records";
import { isRulesName } from "../../links/rules-name";
import {
  ALL_ON_LEETCODE,
  isOnLeetCode,
  type Problem,
  problemNamed,
  problemOfGame,
  problemOfTag,
} from "../../problems";
import { never } from "../../python/ask";
import {
  type Cell,
  type Finding,
  LARGEST_TRACED,
  LAST_N,
  type Message,
  REFERENCES,
  USUAL_TRACED,
} from "../../python/protocol.generated";
import { Run } from "../../python/run";
import type { Sandbox } from "../../python/sandbox";
import type { Saved } from "../../saved";
import { isStarter, listedAs, pastedProblem } from "./problems";

const MOST_COMPARED = 9; // numbers, in the table of a wrong answer
const LONGEST_TRACED = 200; // characters of an input

export const canBeDrawn = ({ n, input }: Finding, game?: Game): boolean =>
  game ? Number(n) <= LARGEST_TRACED : Number(input?.length) <= LONGEST_TRACED;

export interface Entry {
  name: string;
  /** Nothing while it is on its way. */
  starter?: string;
}

interface CheckerView {
  starterFor(problem: Problem): string;
  finished(finding: Finding): void;
  /** It now has a line to look at. */
  located(finding: Finding): void;
  /** The game from `n` has the result's place. Without `n`, the result has it again. */
  watch(game?: Game, n?: number): void;
  /** Likewise for the run of the reader's code, from an input that they may change. */
  stepThrough(problem: Problem, run: Stepping): void;
}

export interface Stepping {
  /** The problem and the code that it is of. */
  of: string;
  source: string;
  n: string;
}

export class Checker {
  readonly drafts: Drafts;
  readonly draft: OpenDraft;
  readonly check: Run<Finding>;
  /** The search for the line to look at, which follows a wrong verdict. */
  readonly search: Run<Finding>;
  readonly link: { linked: Linked };
  /** The rules that have been on show. The lab leads to those that the menu does not list at first. */
  readonly opened = new Set<string>();
  /** The title of the problem that a paste has just led to. */
  movedTo?: Message;
  /** The `problem` that was chosen in place of the tag's, and the entry that is `open`. */
  readonly #kept: Saved["code"];
  readonly #pane: { watching?: number; stepping?: Stepping };
  #compared?: { finding: Finding; cells: Cell[] };

  constructor(
    private context: Context,
    private sandbox: Sandbox,
    private view: CheckerView,
  ) {
    const { solution, tag } = context.settings;
    this.drafts = new Drafts(context);
    this.draft = new OpenDraft(this.drafts, {
      edited: this.#edited,
      belongsElsewhere: this.#followPaste,
    });
    const last = solution ? undefined : this.drafts.lastOpen.code;
    const open = tag.code !== undefined ? "" : solution || (last?.name ?? OWN);
    const problem = tag.rules || tag.problem || !open ? "" : (last?.task ?? "");
    this.#kept = context.savedState("code", { problem, open });
    this.#pane = context.pageState("pane", {});
    this.link = readLinked(context, tag.code, (code) => {
      this.#kept.open ||= code?.name ?? "";
      this.#settle();
    });
    this.check = new Run(context, sandbox, "check");
    this.search = new Run(context, sandbox, "search");
    this.drafts.watch(this.#settle, context.signal);
    context.on("language", this.#settle);
    this.#settle();
    if (this.check.interrupted === ` ${this.draft.text}`) this.run();
    void this.#compare();
    if (!this.search.result) this.#findLine();
    if (this.#pane.watching) this.watch(this.#pane.watching);
    if (this.#pane.stepping) view.stepThrough(this.checked, this.#pane.stepping);
  }

  /** An author who names the problem or a starter, or sets a quiz, has chosen the problem. */
  get offersChoice(): boolean {
    const { role, settings } = this.context;
    const { rules, problem, rulesCode, solutionFile } = settings.tag;
    const isNamed = role !== "page" && Boolean(rules || problem);
    return !settings.quiz && !solutionFile && rulesCode === undefined && !isNamed;
  }

  /** What the reader has chosen in the menu, in place of the tag's problem. */
  get #chosen(): string | undefined {
    const { problem } = this.#kept;
    return this.offersChoice && (isRulesName(problem) || isOnLeetCode(problem))
      ? problem
      : undefined;
  }

  get problem(): Problem {
    const [{ context }, chosen] = [this, this.#chosen];
    if (!chosen) return problemOfTag(context);
    return isRulesName(chosen)
      ? problemOfGame(context.gameFor(chosen))
      : problemNamed(context, chosen);
  }

  /** The problem that the finding in hand is about. */
  get checked(): Problem {
    const name = this.check.result?.problem?.name ?? "";
    return isOnLeetCode(name) ? problemNamed(this.context, name) : this.problem;
  }

  /** What the menu and the drafts know the problem by. For a file, it stays when that is edited. */
  get task(): string {
    const { rules, problem, tag } = this.context.settings;
    const linked = tag.rulesCode && `link-${tag.rulesCode.slice(-12)}`;
    return this.#chosen ?? (listedAs(problem) || linked || rules);
  }

  /** The reader's own is first. */
  get entries(): [Entry, ...Entry[]] {
    const { drafts, draft, task, problem, link, context } = this;
    const references = task === "classic" && !context.settings.quiz ? REFERENCES : [];
    const code = link.linked.phase === "read" ? link.linked.code : undefined;
    const drafted = drafts
      .of(task)
      .filter(({ name, text = "" }) => EXTRA.test(name) && !isStarter(text))
      .map(({ name }) => name);
    // One that is on show stays until the reader leaves it, so that a removal can be undone.
    const { open } = this.#kept;
    if (EXTRA.test(open) && open === draft.key.name && !drafted.includes(open)) drafted.push(open);
    // Each of an author's starters has a draft of its own.
    const file = context.settings.tag.solutionFile;
    const isAwaited = !problem.name && Boolean(context.settings.problem);
    const usual = isAwaited ? undefined : this.view.starterFor(problem);
    return [
      { name: file ?? OWN, starter: file ? context.source : usual },
      ...references.map(([name, , starter]) => ({ name, starter })),
      ...(code ? [{ name: code.name, starter: code.source }] : []),
      ...drafted.filter((name) => name !== code?.name).map((name) => ({ name, starter: "" })),
    ];
  }

  /** The problem and the code on show. */
  get subject(): string {
    return `${this.problem.name} ${this.draft.text}`;
  }

  /** With the line to look at, once that is known. */
  get finding(): Finding | undefined {
    return this.search.result ?? this.check.result;
  }

  /** The true answers up to a wrong one. */
  get cells(): Cell[] {
    return this.#compared?.finding === this.check.result ? (this.#compared?.cells ?? []) : [];
  }

  open = (name: string): void => {
    [this.#kept.open, this.movedTo] = [name, undefined];
    this.drafts.noteOpen({ code: { task: this.task, name } });
    const solution = REFERENCES.some(([it]) => it === name) ? name : OWN;
    this.context.tellSite({ chose: { solution } });
    this.#settle();
  };

  chooseProblem = (task: string): void => {
    Object.assign(this.#kept, { problem: task, open: OWN });
    this.movedTo = undefined;
    this.drafts.noteOpen({ code: { task, name: OWN } });
    const [rules, problem] = isRulesName(task) ? [task] : [undefined, task];
    // A link's address is left as it came.
    if (this.link.linked.phase === "none")
      this.context.tellSite({ chose: { rules, problem, solution: "" } });
    this.#settle();
  };

  run(): void {
    const { problem, task, offersChoice, draft } = this;
    if (!draft.hasArrived) return;
    this.watch(undefined);
    this.search.dropUnless("");
    // The view opens again when its problem has come, and then takes this press up.
    if (!problem.name) return void this.check.start(this.subject, never, () => {});
    const onShow = ALL_ON_LEETCODE.filter((name) => listedAs(name) === task);
    const request = {
      problem: problem.packed,
      also: offersChoice ? [...onShow, ...ALL_ON_LEETCODE] : problem.also,
      assumed: offersChoice && task === "classic",
      source: draft.text,
      depth: "growth" as const,
    };
    void this.check.start(
      this.subject,
      async (job) => {
        let known: Finding | null = null;
        do {
          known = await job("check", { ...request, known });
          // Each judge gets a worker of its own. The last may go on to look for a line.
          if (known.unsettled || known.status !== "wrong") this.sandbox.stop();
        } while (known.unsettled);
        return known;
      },
      (finding) => {
        this.view.finished(finding);
        void this.#compare();
        this.#findLine();
      },
    );
  }

  watch(n?: number): void {
    Object.assign(this.#pane, { watching: n, stepping: undefined });
    this.view.watch(this.checked.game, n);
  }

  /** From the input that failed, if that can be drawn. */
  stepThrough(): void {
    if (!this.problem.name || !this.draft.hasArrived) return;
    const [{ outline, game }, failed] = [this.checked, this.check.result];
    const usual = game ? USUAL_TRACED : (outline?.traced ?? "");
    const n = failed?.input && canBeDrawn(failed, game) ? failed.input : usual;
    const stepping = { of: this.subject, source: this.draft.text, n };
    Object.assign(this.#pane, { watching: undefined, stepping });
    this.view.stepThrough(this.checked, stepping);
  }

  /** After any change, here or in another tab: open the entry, and drop a result for other code. */
  #settle = (): void => {
    const { entries, context } = this;
    const [{ open }, reading] = [this.#kept, this.link.linked.phase === "reading"];
    const awaited: Entry | undefined = reading ? { name: open } : undefined;
    const { name, starter } = entries.find(({ name }) => name === open) ?? awaited ?? entries[0];
    this.draft.open({ task: this.task, name }, starter);
    if (this.problem.game) this.opened.add(this.task);
    this.search.dropUnless(this.subject);
    if (this.check.dropUnless(this.subject)) context.announce();
    const { watching, stepping } = this.#pane;
    if (stepping ? stepping.of !== this.subject : watching && !this.check.result)
      this.watch(undefined);
    context.update();
  };

  #edited = (): void => {
    const { key } = this.draft;
    [this.#kept.open, this.movedTo] = [key.name, undefined];
    this.drafts.noteOpen({ code: key });
  };

  /** Code for another problem goes to that problem, and the drafts of both are kept. */
  #followPaste = (text: string, added: string): boolean => {
    const meant = this.offersChoice && pastedProblem(text, added, this.task);
    if (!meant) return false;
    const [{ drafts }, key] = [this, { task: listedAs(meant.name), name: OWN }];
    const { text: earlier = "" } = drafts.get(key);
    if (earlier.trim() && earlier !== text && !isStarter(earlier))
      drafts.setAside(key.task, earlier);
    drafts.set(key, { text });
    this.chooseProblem(key.task);
    this.movedTo = meant.title;
    return true;
  };

  #findLine(): void {
    const wrong = this.check.result;
    if (wrong?.status !== "wrong") return;
    const request = { problem: this.checked.packed, source: this.draft.text, wrong };
    void this.search.start(
      this.subject,
      (job) => job("line", request),
      (found) => {
        this.sandbox.stop();
        if (found.line) this.view.located(found);
      },
    );
  }

  async #compare(): Promise<void> {
    const [finding, { signal, update }] = [this.check.result, this.context];
    const { game } = this.checked;
    if (finding?.status !== "wrong" || !finding.n || !game) return;
    // Above 1,000, the numbers before it were not tried.
    const request = { n: finding.n, count: finding.n > LAST_N + 1 ? 1 : MOST_COMPARED };
    this.#compared = { finding, cells: await game.ask("cells_up_to", request, { signal }) };
    update();
  }
}
