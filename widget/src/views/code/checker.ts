// The checker's state: the problem, the open draft and its result. Only actions change it.

import type { Context, Game } from "../../context";
import { Drafts } from "../../editor/drafts";
import { type Linked, readLinked } from "../../editor/linked-code";
import { OpenDraft } from "../../editor/open-draft";
import { EXTRA, OWN } from "../../editor/records";
import { isRulesName } from "../../links/rules-name";
import { never } from "../../python/ask";
import {
  type Cell,
  type Finding,
  LARGEST_TRACED,
  LAST_N,
  REFERENCES,
  USUAL_TRACED,
} from "../../python/protocol.generated";
import { Run } from "../../python/run";
import type { Sandbox } from "../../python/sandbox";
import type { Saved } from "../../saved";
import { isStarter, pastedProblem } from "./problems";

const MOST_COMPARED = 9; // numbers, in the table of a wrong answer

export interface Entry {
  name: string;
  /** Nothing while it is on its way. */
  starter?: string;
}

interface CheckerView {
  starterFor(problem: string): string;
  finished(finding: Finding): void;
  /** The game from `n` has the result's place. Without `n`, the result has it again. */
  watch(game: Game, n?: number): void;
  /** Likewise for the run of the reader's code, from a number that they may change. */
  stepThrough(game: Game, run: Stepping): void;
}

export interface Stepping {
  /** The rules and the code that it is of. */
  of: string;
  source: string;
  n: string;
}

export class Checker {
  readonly drafts: Drafts;
  readonly draft: OpenDraft;
  readonly check: Run<Finding>;
  readonly link: { linked: Linked };
  /** The title of the problem that a paste has just led to. */
  movedTo?: string;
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
    const problem = tag.rules || !open ? "" : (last?.task ?? "");
    this.#kept = context.keep("code", { problem, open });
    this.#pane = context.hold("pane", {});
    this.link = readLinked(context, tag.code, (code) => {
      this.#kept.open ||= code?.name ?? "";
      this.#settle();
    });
    this.check = new Run(context, sandbox, "check");
    this.drafts.watch(this.#settle, context.signal);
    context.on("language", this.#settle);
    this.#settle();
    if (this.check.interrupted === ` ${this.draft.text}`) this.run();
    void this.#compare();
    if (this.#pane.watching) this.watch(this.#pane.watching);
    if (this.#pane.stepping) view.stepThrough(this.checked, this.#pane.stepping);
  }

  /** An author who names the rules or a starter, or sets a quiz, has chosen the problem. */
  get offersChoice(): boolean {
    const { role, settings } = this.context;
    const { rules, rulesCode, solutionFile } = settings.tag;
    return (
      !settings.quiz && !solutionFile && rulesCode === undefined && (role === "page" || !rules)
    );
  }

  get game(): Game {
    const { problem } = this.#kept;
    return this.offersChoice && isRulesName(problem)
      ? this.context.gameFor(problem)
      : this.context.game;
  }

  /** The game that the finding in hand is about. */
  get checked(): Game {
    const switched = this.check.result?.switched;
    return switched ? this.context.gameFor(switched) : this.game;
  }

  /** What drafts know the problem by. For a rules file, it stays when the file is edited. */
  get problem(): string {
    const [{ rules, tag }, chosen] = [this.context.settings, this.#kept.problem];
    if (tag.rulesCode) return `link-${tag.rulesCode.slice(-12)}`;
    return this.offersChoice && isRulesName(chosen) ? chosen : rules;
  }

  /** The reader's own is first. */
  get entries(): [Entry, ...Entry[]] {
    const { drafts, draft, problem, link, context } = this;
    const references = problem === "classic" && !context.settings.quiz ? REFERENCES : [];
    const code = link.linked.phase === "read" ? link.linked.code : undefined;
    const drafted = drafts
      .of(problem)
      .filter(({ name, text = "" }) => EXTRA.test(name) && !isStarter(text))
      .map(({ name }) => name);
    // One that is on show stays until the reader leaves it, so that a removal can be undone.
    const { open } = this.#kept;
    if (EXTRA.test(open) && open === draft.key.name && !drafted.includes(open)) drafted.push(open);
    // Each of an author's starters has a draft of its own.
    const file = context.settings.tag.solutionFile;
    return [
      { name: file ?? OWN, starter: file ? context.source : this.view.starterFor(problem) },
      ...references.map(([name, , starter]) => ({ name, starter })),
      ...(code ? [{ name: code.name, starter: code.source }] : []),
      ...drafted.filter((name) => name !== code?.name).map((name) => ({ name, starter: "" })),
    ];
  }

  /** The rules and the code on show. */
  get subject(): string {
    return `${this.game.name} ${this.draft.text}`;
  }

  /** The true answers up to a wrong one. */
  get cells(): Cell[] {
    return this.#compared?.finding === this.check.result ? (this.#compared?.cells ?? []) : [];
  }

  open = (name: string): void => {
    [this.#kept.open, this.movedTo] = [name, undefined];
    this.drafts.noteOpen({ code: { task: this.problem, name } });
    const solution = REFERENCES.some(([it]) => it === name) ? name : OWN;
    this.context.tellSite({ chose: { solution } });
    this.#settle();
  };

  chooseProblem = (rules: string): void => {
    Object.assign(this.#kept, { problem: rules, open: OWN });
    this.movedTo = undefined;
    this.drafts.noteOpen({ code: { task: rules, name: OWN } });
    // A link's address is left as it came.
    if (this.link.linked.phase === "none")
      this.context.tellSite({ chose: { rules, solution: "" } });
    this.#settle();
  };

  run(): void {
    const { game, offersChoice, draft } = this;
    if (!draft.hasArrived) return;
    this.watch(undefined);
    // The view opens again when its rules have come, and then takes this press up.
    if (!game.name) return void this.check.start(this.subject, never, () => {});
    // Even the names of the reference solutions are a hint.
    const depth = this.context.settings.quiz ? "growth" : "references";
    const request = {
      rules: game.packed,
      source: draft.text,
      may_switch: offersChoice,
      depth,
    } as const;
    void this.check.start(
      this.subject,
      async (job) => {
        let known: Finding | null = null;
        do {
          known = await job("check", { ...request, known });
          this.sandbox.stop(); // each judge gets a worker of its own
        } while (known.unsettled);
        return known;
      },
      (finding) => {
        this.view.finished(finding);
        void this.#compare();
      },
    );
  }

  watch(n?: number): void {
    Object.assign(this.#pane, { watching: n, stepping: undefined });
    this.view.watch(this.checked, n);
  }

  /** From the number that failed, if that can be drawn. */
  stepThrough(): void {
    if (!this.game.name || !this.draft.hasArrived) return;
    const failed = this.check.result?.n;
    const n = failed && failed <= LARGEST_TRACED ? `${failed}` : USUAL_TRACED;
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
    this.draft.open({ task: this.problem, name }, starter);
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
    const meant = this.offersChoice && pastedProblem(text, added, this.problem);
    if (!meant) return false;
    const [{ drafts }, key] = [this, { task: meant.name, name: OWN }];
    const { text: earlier = "" } = drafts.get(key);
    if (earlier.trim() && earlier !== text && !isStarter(earlier))
      drafts.setAside(meant.name, earlier);
    drafts.set(key, { text });
    this.chooseProblem(meant.name);
    this.movedTo = meant.problem?.title;
    return true;
  };

  async #compare(): Promise<void> {
    const [finding, { signal, update }] = [this.check.result, this.context];
    if (finding?.status !== "wrong" || !finding.n) return;
    // Above 1,000, the numbers before it were not tried.
    const request = { n: finding.n, count: finding.n > LAST_N + 1 ? 1 : MOST_COMPARED };
    this.#compared = { finding, cells: await this.checked.ask("cells_up_to", request, { signal }) };
    update();
  }
}
