// view="lab": change the rules, see the pattern, test a guess.

import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Player } from "../../attributes.generated";
import type { Context, View } from "../../context";
import { reportRefusal } from "../../controls/box";
import { choice, toggle } from "../../controls/choice";
import { mark } from "../../controls/icons";
import { isEnter } from "../../controls/keys";
import { reveal } from "../../controls/reveal";
import { Desk } from "../../editor/desk";
import { printout, runRow } from "../../editor/running";
import { Latest } from "../../latest";
import { LAST_N, type Preset, type Refusal, type Survey } from "../../python/protocol.generated";
import { say } from "../../words";
import { SharedCode } from "../shared-code";
import { Experiment, explain } from "./experiment";
import { Grid } from "./grid";
import { plot } from "./plot";
import "./lab.css";

const UNSOLVED: Survey = { wins: [], lengths: [], grundy: [], says: "", rarer: "" };

export const create = (context: Context): View => new Lab(context);

class Lab implements View {
  #presets: Preset[] = [];
  #rules = "";
  #writing = false;
  /** Until the presets have come, a pressed Run waits here. */
  #ran = false;
  #numberTyped = false;
  #marked?: number | null;
  #linked?: Preset;
  #badNumber?: { text: string; message: string };
  #typedGuess?: string;
  #plotted: "grundy" | "lengths" = "grundy";
  #life = new Latest();
  #reading = new Latest();
  readonly #grid: Grid;
  readonly #shared: SharedCode;
  readonly #desk: Desk;
  readonly #experiment: Experiment;

  constructor(private context: Context) {
    this.#experiment = new Experiment(context);
    this.#desk = new Desk(context, { edited: () => this.#experiment.clear(), run: this.#run });
    this.#grid = new Grid(context, this.#pick, this.#watch);
    this.#shared = new SharedCode(context, "lab");
    this.#restore(context.settings.rules, false);
    void this.#list().then(() =>
      this.#numberTyped ? undefined : this.#startAt(context.settings.n),
    );
  }

  #restore(usual: string, writing: boolean): void {
    const [rules, wrote] = this.#desk.drafts.read().texts[this.#setupKey]?.split(" ") ?? [];
    this.#open(rules ?? usual, rules ? Boolean(wrote) : writing);
  }

  async #askPresets(signal: AbortSignal): Promise<void> {
    const { ask, settings } = this.context;
    const asked = ask("presets", { rules: settings.rules }, { signal });
    const [presets, linked] = await Promise.all([asked, this.#shared.read()]);
    [this.#presets, this.#linked] = [linked ? [...presets, linked] : presets, linked];
    this.context.update();
  }

  async #list(): Promise<void> {
    await this.#askPresets(this.#life.next());
    if (this.#linked) this.#restore(this.#linked.name, true);
    else this.#open(this.#preset ? this.#rules : this.context.settings.rules, this.#writing);
  }

  get #preset(): Preset | undefined {
    return this.#presets.find(({ name }) => name === this.#rules);
  }

  /** The reader's choices hold for this page, so that they never change another author's lesson. */
  get #setupKey(): string {
    return `lab-setup:${this.#desk.drafts.page}:${this.#linked?.name ?? this.context.settings.rules}`;
  }

  /** It belongs with the draft, since the same code is another game without it. */
  get #misere(): boolean {
    const ticked = this.#desk.drafts.read().texts[`lab:${this.#rules}:misere`];
    return ticked ? ticked === "true" : Boolean(this.#preset?.misere);
  }

  changed(what: string): void {
    const { rules, n } = this.context.settings;
    if (what === "n") this.#numberTyped = false;
    if (what === "visible") this.#experiment.duel.match.seen();
    if (what === "rules") this.#open(rules, this.#writing);
    if (what === "rules" || what === "game") void this.#list();
    else if (what === "n") void this.#startAt(n);
    else this.#experiment.stage.playback.changed(what);
  }

  reword(): void {
    if (this.#presets.length) void this.#askPresets(this.#life.signal);
    if (this.#badNumber) void this.#startAt(this.#badNumber.text);
    void this.#experiment.reword();
  }

  attached(on: boolean): void {
    const experiment = this.#experiment;
    if (!on) experiment.rest();
    this.#desk.follow(on, () => {
      const { rules } = experiment;
      const solved = typeof rules === "string" ? this.#preset?.misere : rules.misere;
      if (this.#writing && experiment.survey && solved !== this.#misere) experiment.clear();
    });
  }

  stop(): void {
    this.#life.next();
    this.#experiment.clear();
    this.#reading.next();
    this.#shared.stop();
    this.#desk.stop();
  }

  painted(): void {
    const { fault } = this.#experiment;
    const line = typeof fault === "object" && "line" in fault ? fault.line : undefined;
    if (line !== this.#marked) this.#desk.editor?.markLine(line);
    this.#marked = line;
    this.#grid.keepInView(this.#experiment.chosen);
    this.#experiment.duel.painted();
  }

  /** A number that the lab cannot show leaves the choice as it is. */
  async #startAt(text: string): Promise<void> {
    try {
      const n = await this.context.ask("surveyed", { text }, { signal: this.#reading.next() });
      this.#pick(n, this.context.settings.autoplay);
    } catch (refusal) {
      this.#badNumber = { text, message: (refusal as Refusal).message };
      reportRefusal(this.context, refusal as Refusal);
    }
  }

  #pick = (n: number, playing = true): void => {
    const experiment = this.#experiment;
    if (!Number.isInteger(n) || n < 1 || n > LAST_N) return;
    this.#reading.next();
    this.#badNumber = undefined;
    if (experiment.survey) void experiment.choose(n, playing);
    else experiment.chosen = n;
    this.context.update();
  };

  #watch = (n: number): void => {
    this.#pick(n);
    reveal(this.context, ".board");
  };

  #open(rules: string, writing: boolean): void {
    const ran = this.#ran && rules === this.#rules && writing;
    [this.#rules, this.#writing, this.#ran] = [rules, writing, false];
    const preset = this.#preset;
    this.#desk.open(`lab:${rules}`, preset?.source ?? "");
    if (writing) void this.#desk.load();
    this.context.update();
    if (!preset) return;
    if (ran) this.#run();
    // A draft runs only when the reader says so.
    else if (preset === this.#linked) this.#experiment.clear();
    else if (writing && (this.#desk.isEdited() || this.#misere !== preset.misere))
      this.#experiment.clear();
    else void this.#experiment.solve(rules);
  }

  #choose(chosen: string, writing: boolean): void {
    // Not public: our builder takes this choice into its form, which then sets `rules`.
    const choosing = new CustomEvent("_chose", { detail: chosen, cancelable: true });
    if (chosen !== this.#rules && !this.context.host.dispatchEvent(choosing)) return;
    // Code from a link exists only in the editor.
    const leaves = chosen === this.#linked?.name && chosen === this.#rules && !writing;
    const rules = leaves ? this.context.settings.rules : chosen;
    writing ||= rules === this.#linked?.name;
    this.#desk.drafts.save({ [this.#setupKey]: writing ? `${rules} writing` : rules });
    this.#open(rules, writing);
  }

  #run = (): void => {
    this.#ran = !this.#preset;
    if (this.#preset)
      void this.#experiment.solve({ source: this.#desk.text, misere: this.#misere });
  };

  render(): TemplateResult {
    const { survey, fault, work, printed } = this.#experiment;
    const titles = this.#presets.map(({ name, title, source }): [string, string] => [
      name,
      this.#writing && this.#desk.isEdited(`lab:${name}`, source)
        ? say("{title} (edited)", { title })
        : title,
    ]);
    const idle = work || !this.#preset ? say("Solving…") : say("Press Run to solve your rules.");
    const { source = "", misere = false } = this.#preset ?? {};
    const code = this.#writing
      ? { source: this.#desk.text, misere: this.#misere }
      : { source, misere };
    return html`<p class="notice" role="alert">${this.#shared.fault || (this.#numberTyped ? "" : this.#badNumber?.message)}</p>
    <div class="sheet">
      <div class="row">
        ${choice(say("Rules"), titles, this.#rules, (rules) => this.#choose(rules, this.#writing))}
        ${toggle(say("Write my own"), this.#writing, (on) => this.#choose(this.#rules, on))}
        ${this.#shared.button(code, { n: `${this.#experiment.chosen}` })}
      </div>
      ${this.#shared.field()}
      ${this.#writing ? this.#ownRules() : nothing}
      <p class="fault" role="alert">${fault && explain(fault)}</p>
      ${printout(printed)}
      <p class="summary">${survey?.says ?? (fault ? "" : idle)} <b>${survey?.rarer}</b></p>
      ${this.#pattern(survey ?? UNSOLVED)} ${this.#guess()} ${this.#game()}
    </div>`;
  }

  #ownRules(): TemplateResult {
    const tick = (on: boolean): void => {
      this.#experiment.clear();
      this.#desk.drafts.save({ [`lab:${this.#rules}:misere`]: `${on}` });
    };
    return html`${this.#desk.render()}
      <div class="row">
        ${toggle(say("Whoever cannot move wins"), this.#misere, tick)} ${this.#desk.resetButton()}
      </div>
      ${runRow(this.#experiment.work, this.#run, () => this.#experiment.rest())}`;
  }

  #pattern({ wins, grundy, lengths }: Survey): TemplateResult {
    const { chosen } = this.#experiment;
    const titles = { grundy: say("Grundy values"), lengths: say("Game lengths") };
    // Misère play has no Grundy values.
    const plots = grundy ? (["grundy", "lengths"] as const) : (["lengths"] as const);
    const plotted = grundy ? this.#plotted : "lengths";
    return html`<div class="pattern">
      <div>${this.#grid.render(wins, chosen)}</div>
      <div>
        ${choice(
          say("Plot"),
          plots.map((name): [typeof name, string] => [name, titles[name]]),
          plotted,
          (name) => {
            this.#plotted = name;
            this.context.update();
          },
        )}
        ${plot(titles[plotted], plotted === "grundy" && grundy ? grundy : lengths, chosen)}
      </div>
    </div>`;
  }

  #guess(): TemplateResult {
    const experiment = this.#experiment;
    const { drafts } = this.#desk;
    const key = `lab-guess:${drafts.page}:${this.context.settings.rules}`;
    this.#typedGuess ??= drafts.read().texts[key] ?? "";
    const typed = ({ target }: Event): void => {
      this.#typedGuess = (target as HTMLInputElement).value;
      drafts.save({ [key]: this.#typedGuess });
      experiment.dropGuess();
    };
    const test = async (): Promise<void> => {
      await experiment.guess(this.#typedGuess ?? "");
      if (this.context.root.activeElement?.closest(".guess")) reveal(this.context, ".guessed");
    };
    return html`<div class="guess">
      <label for="guess">${say("Your guess: Alice wins exactly when")}</label>
      <div class="row">
        <input id="guess" type="text" placeholder=${say("such as n > 7")} autocomplete="off" autocapitalize="off"
          spellcheck="false" .value=${this.#typedGuess} @input=${typed}
          @keydown=${(event: KeyboardEvent) => isEnter(event) && test()} />
        <button class="primary" aria-disabled=${!experiment.survey} @click=${test}>${say("Test")}</button>
      </div>
      <div class="guessed" role="status"><p>${experiment.guessed?.()}</p>${experiment.toProve.length ? html`<ol>${experiment.toProve.map((step) => html`<li>${step}</li>`)}</ol>` : nothing}</div>
    </div>`;
  }

  #game(): TemplateResult {
    const experiment = this.#experiment;
    const { chosen, verdict, stage, duel, side } = experiment;
    const typed = ({ target, type }: Event): void => {
      const field = target as HTMLInputElement;
      this.#numberTyped = true;
      if (type === "input") this.#pick(field.valueAsNumber, false);
      else if (field.validity.valid) this.#watch(field.valueAsNumber);
      else void this.#startAt(field.value);
    };
    const sit = (side?: Player): void => {
      experiment.side = side;
      this.#watch(chosen);
    };
    const actions = html`<button @click=${() => sit(side)}>${say("New game")}</button>
      <button @click=${() => sit(side === "Bob" ? "Alice" : "Bob")}>${say("Change sides")}</button>`;
    const bad = this.#numberTyped && this.#badNumber?.message;
    const outcome = html`<div class="outcome ${verdict?.winner ?? ""}">
      ${verdict && !bad ? html`<p class="outlook">${mark(verdict.winner)} ${say("{winner} wins from {n}", { winner: verdict.winner, n: verdict.label })}</p><p>${verdict.reason}</p>` : nothing}
    </div>`;
    return html`<div class="row chosen-cell">
        <label>${say("Number")} <input type="number" required min="1" max=${LAST_N} .value=${String(chosen)}
          @input=${typed} @change=${typed} /></label>
        <button aria-disabled=${!experiment.survey} @click=${() => experiment.survey && sit(side ? undefined : "Alice")}>
          ${side ? say("Watch the optimal game") : say("Play it yourself")}</button>
      </div>
      <p class="fault" role="alert">${bad || nothing}</p>
      ${side ? duel.render({ hints: false, again: () => sit(side), actions }) : stage.render(outcome)}`;
  }
}
