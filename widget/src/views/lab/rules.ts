// The lab's rules: which entry of the list is open, its code, and what came of running it.

import type { Context, Game, OwnGame } from "../../context";
import { allow, keyOf, whenAllowed } from "../../editor/consent";
import { Drafts } from "../../editor/drafts";
import { type Linked, readLinked, writeCode } from "../../editor/linked-code";
import { OpenDraft } from "../../editor/open-draft";
import { Outlines } from "../../editor/outlines";
import { EXTRA, RULES } from "../../editor/records";
import { isRulesName } from "../../links/rules-name";
import type { Code, Finding, Message, Outline } from "../../python/protocol.generated";
import { Run } from "../../python/run";
import type { Sandbox } from "../../python/sandbox";
import { RESET_BY, type Saved } from "../../saved";

export const DRAFT = "lab:"; // before the name of an entry's draft, which is an entry too
const MISERE = /^(MISERE\s*=\s*)(True|False)/m;

/** `source` with a line that says who wins. */
export const withMisereLine = (source: string, misere: boolean): string =>
  (MISERE.test(source) ? source : `${source.trimEnd()}\n\n\nMISERE = True\n`).replace(
    MISERE,
    misere ? "$1True" : "$1False",
  );

interface Outcome {
  fault?: Finding;
  own?: OwnGame;
  leftOut?: Message | null;
}

export interface RulesView {
  /** The code of some named rules, under a docstring in the reader's language. */
  sourceOf(outline: Outline): string;
  /** The reader's Run has worked. */
  solved(): void;
}

export class LabRules {
  readonly drafts: Drafts;
  readonly draft: OpenDraft;
  readonly solving: Run<Outcome>;
  readonly outlines: Outlines;
  readonly link: { linked: Linked };
  /** `entry` is the name of some rules, or of a draft. It is empty until a link has been read. */
  readonly kept: Saved["lab-rules"];

  constructor(
    private context: Context,
    private sandbox: Sandbox,
    private view: RulesView,
    /** Its `game` may be another now. */
    private changed: () => void,
  ) {
    const { tag } = context.settings;
    const code = tag.code ?? tag.rulesCode;
    this.drafts = new Drafts(context);
    this.draft = new OpenDraft(this.drafts, { edited: this.#edited });
    this.outlines = new Outlines(context, this.settle);
    const opening = code === undefined ? this.#lastOpen : { entry: "", editing: true };
    this.kept = context.savedState("lab-rules", opening);
    this.solving = new Run(context, sandbox, "solving", RESET_BY["lab-rules"]);
    this.link = readLinked(context, code, (read) => {
      if (read) this.kept.entry ||= DRAFT + read.name;
      this.#runWhenAllowed();
      this.settle();
    });
    this.#runWhenAllowed();
    this.drafts.watch(this.settle, context.signal);
    context.on("language", this.settle);
  }

  /** The rules that the reader was writing, unless the address of our own page names others. */
  get #lastOpen(): Saved["lab-rules"] {
    const { role, settings } = this.context;
    const named = role === "page" && /[?&]rules=/.test(location.search);
    const { task, name = settings.rules } = (!named && this.drafts.lastOpen.lab) || {};
    return task === RULES
      ? { entry: DRAFT + name, editing: true }
      : { entry: name, editing: false };
  }

  /** The link's code may be run by a press in another widget. */
  #runWhenAllowed(): void {
    const [{ linked }, { signal }] = [this.link, this.context];
    if (linked.phase !== "read") return;
    void whenAllowed(linked.code, signal).then(() => {
      if (this.#isIdle && keyOf(this.code) === keyOf(linked.code)) this.run();
    });
  }

  get #isIdle(): boolean {
    return ["idle", "stopped"].includes(this.solving.state.phase);
  }

  /** The rules or the link that the open entry began as. */
  get base(): string {
    const name = this.kept.entry.replace(DRAFT, "");
    const { rules } = this.context.settings;
    return isRulesName(name) || EXTRA.test(name) || this.link.linked.phase === "reading"
      ? name
      : rules;
  }

  /** Nothing while it is on its way. A draft whose link is gone has an empty one. */
  starter(base: string): Code | undefined {
    const [{ linked }, { game, settings }] = [this.link, this.context];
    if (linked.phase === "reading") return undefined;
    if (linked.phase === "read" && base === linked.code.name) return linked.code;
    if (base === settings.tag.file) return game.own;
    if (EXTRA.test(base)) return { source: "", misere: false };
    const outline = this.outlines.of(base);
    return (
      outline && {
        source: this.view.sourceOf(outline),
        misere: outline.misere,
      }
    );
  }

  #drafted(base: string): Code {
    const starter = this.starter(base);
    const { text = starter?.source ?? "", misere = starter?.misere ?? false } = this.drafts.get({
      task: RULES,
      name: base,
    });
    const written = MISERE.exec(text)?.[2];
    return { source: text, misere: written ? written === "True" : misere };
  }

  isEdited(base: string): boolean {
    const [starter, drafted] = [this.starter(base), this.#drafted(base)];
    return starter ? keyOf(drafted) !== keyOf(starter) : Boolean(drafted.source);
  }

  /** Whether the open rules are code that has to be run. */
  get isOwn(): boolean {
    const { base } = this;
    return !base || EXTRA.test(base) || (this.kept.entry.startsWith(DRAFT) && this.isEdited(base));
  }

  get code(): Code {
    return (this.isOwn ? undefined : this.starter(this.base)) ?? this.#drafted(this.base);
  }

  /** As a rules file, which has to say by itself who wins. */
  get file(): string {
    const { source, misere } = this.code;
    return misere && source ? withMisereLine(source, true) : source;
  }

  /** Nothing while its code waits to be run. */
  get game(): Game | undefined {
    const [{ own } = {}, { game, gameFor, settings }] = [this.solving.result, this.context];
    if (own) return gameFor(own);
    if (this.isOwn || !this.#isIdle) return undefined;
    if (this.base === settings.rules) return game.name ? game : undefined;
    return gameFor(this.base);
  }

  /** After any change, here or in another tab: open the entry, and drop a run of other code. */
  settle = (): void => {
    const { kept, base } = this;
    this.draft.open({ task: RULES, name: base }, this.starter(base)?.source);
    // The editor shows the draft, so the board must too.
    if (kept.editing && base) kept.entry = DRAFT + base;
    if (this.solving.dropUnless(keyOf(this.code))) this.sandbox.stop();
    this.changed();
  };

  /** Who wins must outlive the link, and go along with a copy. */
  #edited = (): void => {
    const { key } = this.draft;
    this.drafts.set(key, { misere: this.drafts.get(key).misere ?? this.starter(key.name)?.misere });
    this.#noteOpen();
  };

  #noteOpen(): void {
    this.drafts.noteOpen({ lab: this.isOwn ? this.draft.key : undefined });
  }

  choose = (entry: string): void => {
    this.kept.entry = entry;
    this.kept.editing &&= entry.startsWith(DRAFT) || !this.isEdited(entry);
    // The builder calls the rules of its own link "own".
    this.context.tellSite({ chose: { rules: isRulesName(this.base) ? this.base : "own" } });
    this.settle();
    this.#noteOpen();
  };

  edit(editing: boolean): void {
    this.kept.editing = editing;
    this.settle();
  }

  /** The code holds the choice, so that Reset, Undo and Download all include it. */
  setMisere = (on: boolean): void => {
    const { base, drafts } = this;
    const { source = "", misere = false } = this.starter(base) ?? {};
    const text = withMisereLine(this.code.source, on);
    const asItWas = on === misere && text === withMisereLine(source, on);
    drafts.set(this.draft.key, { text: asItWas ? undefined : text, misere });
    this.#noteOpen();
  };

  run = (): void => {
    if (!this.draft.hasArrived) return;
    const { source, misere } = this.code;
    const code = { source, misere };
    this.sandbox.stop(); // nothing is left of earlier code
    void this.solving.start(
      keyOf(code),
      async (job) => {
        this.changed(); // which ends the test of a guess, before this job takes its sandbox
        const found = await job("rules", code);
        if ("status" in found) return { fault: found };
        const linked = await writeCode(this.context, code);
        return { own: { ...code, rules: found.rules, linked }, leftOut: found.leftOut };
      },
      ({ own }) => {
        this.changed();
        if (own) this.view.solved();
      },
    );
    allow(code);
  };

  stop = (): void => {
    this.solving.stop();
    this.changed();
  };
}
