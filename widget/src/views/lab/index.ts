// view="lab": change the rules, see the pattern, test a guess.

import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Player } from "../../attributes.generated";
import type { Context, Game, View } from "../../context";
import { CopyLink } from "../../controls/copy";
import { loadingPython, percent, startingSandbox } from "../../controls/format";
import { focusSoon, reveal } from "../../controls/reveal";
import { saveButton } from "../../controls/save";
import { unsavedWarning } from "../../controls/unsaved";
import { downloadButton, frameWarning, printout, resetButton } from "../../editor/buttons";
import { DraftEditor } from "../../editor/draft-editor";
import { writeCode } from "../../editor/linked-code";
import { URL } from "../../globals";
import { Latest } from "../../latest";
import { isRulesName } from "../../links/rules-name";
import { linkTo, sitePage } from "../../links/targets";
import { History } from "../../match/history";
import { Match } from "../../match/match";
import { MatchView } from "../../match/match-view";
import { LAST_N } from "../../python/protocol.generated";
import { Sandbox } from "../../python/sandbox";
import { Stage } from "../../stage/stage";
import { grouped, say, sentences, worded } from "../../words";
import { guessPanel } from "./guess";
import { Lab, type Shows } from "./lab";
import { Numbers } from "./numbers";
import { newerRules, rulesEditor, rulesList, runRemarks } from "./rules-editor";
import { lookTools } from "./tools";
import "./lab.css";

type PlayPane = { shows: "play"; view: MatchView; rules: string; n: string };
/** What has the board's place, once there is a game. */
type Pane = { shows: "numbers" } | { shows: "watch"; stage: Stage } | PlayPane;

export const create = (context: Context): View => new LabView(context);

function sit({ view, rules, n }: PlayPane, side: Player): void {
  const start = { rules, n, text: n, moves: [], index: 0 };
  view.match.begin({ ...start, side, opponent: "perfect" });
}

class LabView implements View {
  #pane: Pane = { shows: "numbers" };
  readonly #paneLife = new Latest();
  readonly #lab: Lab;
  readonly #editor: DraftEditor;
  readonly #numbers: Numbers;
  readonly #copying: CopyLink;

  constructor(private context: Context) {
    this.#lab = new Lab(context, new Sandbox(context.signal), {
      sourceOf: ({ move, source }) => `"""${context.speak(() => worded(move))}"""\n\n${source}`,
      solved: this.#solved,
      show: this.#openPane,
      tested: () => context.root.activeElement?.closest(".guess") && reveal(context, ".guessed"),
    });
    this.#editor = new DraftEditor(context, this.#lab.rules.draft, this.#lab.rules.run);
    this.#numbers = new Numbers(context, this.#lab.change, () => this.#show("watch"));
    this.#copying = new CopyLink(context);
  }

  /** On a phone, the editor has had the board's place. */
  #solved = (): void => {
    if (this.context.root.querySelector(".pane")?.checkVisibility()) return;
    this.#lab.rules.edit(false);
    focusSoon(this.context, ".grid svg");
  };

  /** With the playhead and the moves that were kept. */
  #openPane = (shows: Shows, n: number, game?: Game): void => {
    const context = this.context.pane(this.#paneLife.next());
    this.#pane = { shows: "numbers" };
    if (game && shows === "watch") {
      this.#pane = { shows, stage: new Stage(context, game) };
      void this.#pane.stage.open(`${n}`);
    } else if (game && shows === "play") {
      // Undo must not lead into a game under other rules.
      const kept = context.savedState("match", { history: "" });
      if (new History(kept.history, game.name).current?.rules !== game.name) kept.history = "";
      const view = new MatchView(context, new Match(context, game));
      this.#pane = { shows, view, rules: game.name, n: `${n}` };
      const played = view.match.history.current;
      if (played?.n === `${n}`) void view.match.resume();
      else sit(this.#pane, "Alice");
    }
    this.context.update();
  };

  #show(shows: Shows): void {
    if (!this.#lab.experiment) return;
    this.#lab.show(shows);
    if (this.#pane.shows === "watch") this.#pane.stage.playback.reset(true);
    focusSoon(this.context, shows === "numbers" ? ".grid svg" : ".pane > .back");
    reveal(this.context, ".pane");
  }

  async #inLink(): Promise<{ rules?: string; code?: string }> {
    const { base, isOwn, code } = this.#lab.rules;
    const { source, misere } = code;
    return !isOwn && isRulesName(base)
      ? { rules: base }
      : { code: await writeCode(this.context, { source, misere }) };
  }

  #writeLink = async (): Promise<string> =>
    linkTo(this.context, "lab", { ...(await this.#inLink()), n: `${this.#lab.n}` });

  #openChecker = async (): Promise<void> => {
    const { rules, code } = await this.#inLink();
    location.assign(linkTo(this.context, "code", { rules, rulesCode: code }));
  };

  hasWork = (): boolean => this.#lab.rules.draft.isEdited;

  painted(): void {
    this.#editor.painted(this.#lab.rules.solving.result?.fault?.line);
    if (this.#pane.shows === "play") this.#pane.view.painted();
  }

  render(): TemplateResult {
    const [context, lab] = [this.context, this.#lab];
    const { rules, experiment } = lab;
    const [{ code, link, base }, { editing }, { state }] = [rules, rules.kept, rules.solving];
    const embed = async (): Promise<void> => {
      const { search, hash } = new URL(await this.#writeLink());
      location.assign(sitePage(`embed/${search}${hash}`));
    };
    const refusal = link.linked.phase === "refused" ? link.linked.refusal : lab.badNumber;
    const subject = code.source && JSON.stringify([code, lab.n]);
    const [copy, copied] = this.#copying.render(subject, this.#writeLink, say("Link to this code"));
    const outline = experiment && rules.outlines.of(experiment.game);
    return html`<p class="notice" role="alert">${worded(refusal?.message)}</p>
      ${newerRules(rules)}
      <div class="lab ${editing ? "editing" : ""} ${this.#pane.shows === "numbers" ? "" : "in-game"}">
        <div class="row rules">${rulesList(rules, context.settings)}
          <button aria-expanded=${editing} @click=${() => rules.edit(!editing)}>${editing ? say("Close the editor") : say("Edit the rules")}</button></div>
        ${editing ? rulesEditor(rules, this.#editor) : html`<p class="stated quiet">${sentences(worded(outline?.move), worded(outline?.ending))}</p>`}
        <div class="said" role="status">${runRemarks(rules)}</div>
        <div class="pane">${this.#inPane()}</div>
        ${guessPanel(lab, context.failed)} ${this.#tools()}
        <div class="actions">${copy} ${downloadButton(rules.isOwn || !isRulesName(base) ? "rules" : base, rules.file)}
          ${context.role !== undefined ? html`<button @click=${embed}>${say("Embed")}</button>` : nothing}
          ${editing ? resetButton(rules.draft) : this.#saveButton()}
          ${context.role === "page" && !editing ? html`<button @click=${this.#openChecker}>${say("Write a solution")}</button>` : nothing}</div>
        ${printout(state.phase === "idle" ? "" : state.progress.printed)}
      </div>
      <div class="notes">${copied} ${unsavedWarning(rules.drafts.unsaved)} ${editing ? frameWarning() : nothing}</div>`;
  }

  #inPane(): unknown {
    const pane = this.#pane;
    const back = html`<button class="link back" @click=${() => this.#show("numbers")}>${say("Back to the numbers")}</button>`;
    if (pane.shows === "watch") return html`${pane.stage.render()}${back}`;
    if (pane.shows === "play") {
      const side = pane.view.match.you ?? "Alice";
      const actions = html`<button @click=${() => sit(pane, side)}>${say("New game")}</button>
        <button @click=${() => sit(pane, side === "Bob" ? "Alice" : "Bob")}>${say("Change sides")}</button>`;
      return html`${pane.view.render({ hints: false, again: () => sit(pane, side), actions })}${back}`;
    }
    const { wins = [], grundy, lengths } = this.#lab.experiment?.survey ?? {};
    const of = { wins: undefined, grundy, lengths }[this.#lab.look.layer];
    const told = { n: this.#lab.n, value: of?.[this.#lab.n - 1] ?? 0 };
    const says =
      of === grundy
        ? say("Grundy value of {n}: {value}", told)
        : say("Moves in the game from {n}: {value}", told);
    const values = of ? { of, says } : undefined;
    return this.#numbers.render({
      ...this.#lab.look,
      chosen: this.#lab.n,
      wins,
      values,
      misses: this.#lab.test.result?.misses ?? [],
      cover: this.#cover(),
    });
  }

  #saveButton(): unknown {
    const [pane, { game, survey } = {}] = [this.#pane, this.#lab.experiment];
    const lead = (): string => {
      const { layer } = this.#lab.look;
      if (pane.shows !== "numbers") return say("A game from {n}.", { n: this.#lab.n });
      if (layer === "lengths") return say("Each cell shows the length of a game.");
      if (layer === "grundy" && survey?.grundy) return say("Each cell shows a Grundy value.");
      return say("Each cell is a starting number.");
    };
    const pause = pane.shows === "watch" ? pane.stage.playback.pause : undefined;
    return saveButton(this.context, survey && game, ".board", lead, pause);
  }

  #cover(): unknown {
    const { kept, isOwn, run, link, code, solving } = this.#lab.rules;
    const { loading, failed } = this.context;
    if (failed || this.#lab.experiment?.survey) return undefined;
    if (solving.state.phase === "running") {
      const { starting, step } = solving.state.progress;
      return starting === undefined
        ? say("Solving… {done}%", { done: percent((step?.passed ?? 0) / LAST_N) })
        : startingSandbox(starting);
    }
    if (loading !== undefined) return loadingPython(loading);
    if (!isOwn) return undefined;
    const unread = link.linked.phase === "read" && link.linked.code.source === code.source;
    return kept.editing && !unread
      ? say("Press Run to solve your rules.")
      : html`<button class="primary" @click=${run}>${say("Run these rules")}</button>`;
  }

  #tools(): TemplateResult {
    const typed = ({ target, type }: Event): void => {
      const { value, valueAsNumber } = target as HTMLInputElement;
      if (isListed(valueAsNumber)) this.#lab.change({ chosen: valueAsNumber });
      else if (type === "change") void this.#lab.readNumber(value);
    };
    const [n, off] = [grouped(this.#lab.n), !this.#lab.experiment];
    return html`<div class="tools">
      ${lookTools(this.#lab.look, this.#lab.experiment?.survey?.grundy !== null, this.#lab.change)}
      <div class="row from">
        <input type="number" aria-label=${say("Number")} min="1" max=${LAST_N} .value=${`${this.#lab.n}`} @input=${typed} @change=${typed} />
        <button aria-disabled=${off} @click=${() => this.#show("watch")}>${say("Watch from {n}", { n })}</button>
        <button aria-disabled=${off} @click=${() => this.#show("play")}>${say("Play from {n}", { n })}</button>
      </div>
    </div>`;
  }
}

const isListed = (n: number): boolean => Number.isInteger(n) && n >= 1 && n <= LAST_N;
