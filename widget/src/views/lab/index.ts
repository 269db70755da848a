// view="lab": change the rules, see the pattern, test a guess.

import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Context, View } from "../../context";
import { choice, toggle } from "../../controls/choice";
import { mark } from "../../controls/icons";
import { reveal } from "../../controls/reveal";
import { Desk } from "../../editor/desk";
import { printout, runRow } from "../../editor/running";
import { Latest } from "../../latest";
import { LAST_N, type Preset, type Survey } from "../../python/protocol.generated";
import { say } from "../../words";
import { Experiment } from "./experiment";
import { grid, plot } from "./survey";
import "./lab.css";

const UNSOLVED: Survey = { wins: [], lengths: [], grundy: [], says: "" };

export const create = (context: Context): View => new Lab(context);

class Lab implements View {
  #presets: Preset[] = [];
  #rules = "";
  #writing = false;
  /** Until the presets have come, a pressed Run waits here. */
  #ran = false;
  #numberTyped = false;
  #marked?: number | null;
  #width = 40;
  #plotted: "grundy" | "lengths" = "grundy";
  #life = new Latest();
  readonly #desk: Desk;
  readonly #experiment: Experiment;

  constructor(private context: Context) {
    this.#experiment = new Experiment(context);
    this.#desk = new Desk(context, { edited: () => this.#experiment.clear(), run: this.#run });
    const [rules, writing] = this.#desk.drafts.read().texts[this.#setupKey]?.split(" ") ?? [];
    this.#open(rules ?? context.settings.rules, Boolean(writing));
    void context.ask("presets", {}, { signal: this.#life.signal }).then((presets) => {
      this.#presets = presets;
      this.#open(this.#preset ? this.#rules : context.settings.rules, this.#writing);
      void this.#startAt(context.settings.n);
    });
  }

  get #preset(): Preset | undefined {
    return this.#presets.find(({ name }) => name === this.#rules);
  }

  /** The reader's choices hold for this page, so that they never change another author's lesson. */
  get #setupKey(): string {
    return `lab-setup:${this.#desk.drafts.page}:${this.context.settings.rules}`;
  }

  /** It belongs with the draft, since the same code is another game without it. */
  get #misere(): boolean {
    const ticked = this.#desk.drafts.read().texts[`lab:${this.#rules}:misere`];
    return ticked ? ticked === "true" : Boolean(this.#preset?.misere);
  }

  changed(what: string): void {
    const { rules, n } = this.context.settings;
    if (what === "n") this.#numberTyped = false;
    if (what === "rules") this.#open(rules, this.#writing);
    else if (what === "n") void this.#startAt(n);
    else this.#experiment.stage.playback.changed(what);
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
    this.#desk.stop();
  }

  painted(): void {
    const line = this.#experiment.fault?.line;
    if (line !== this.#marked) this.#desk.editor?.markLine(line);
    this.#marked = line;
  }

  /** A number that the lab cannot show leaves the choice as it is. */
  async #startAt(text: string): Promise<void> {
    const request = { rules: "classic", text } as const;
    const read = await this.context
      .ask("verdict", request, { signal: this.#life.signal })
      .catch(() => undefined);
    if (!this.#numberTyped) this.#pick(Number(read?.n), this.context.settings.autoplay);
  }

  #pick = (n: number, playing = true): void => {
    const experiment = this.#experiment;
    if (!Number.isInteger(n) || n < 1 || n > LAST_N) return;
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
    else if (writing && (this.#desk.isEdited() || this.#misere !== preset.misere))
      this.#experiment.clear();
    else void this.#experiment.solve(rules);
  }

  #choose(rules: string, writing: boolean): void {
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
    return html`<div class="sheet">
      <div class="row">
        ${choice(say("Rules"), titles, this.#rules, (rules) => this.#choose(rules, this.#writing))}
        ${toggle(say("Write my own"), this.#writing, (on) => this.#choose(this.#rules, on))}
      </div>
      ${this.#writing ? this.#ownRules() : nothing}
      <p class="fault" role="alert">${fault?.message}</p>
      ${printout(printed)}
      <p class="summary">${survey?.says ?? (fault ? "" : idle)}</p>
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
    const resized = ({ target }: Event): void => {
      this.#width = Number((target as HTMLInputElement).value);
      this.context.update();
    };
    return html`<div class="pattern">
      <div>
        <label class="width">${say("Width: {width}", { width: this.#width })}
          <input type="range" min="2" max="64" .value=${String(this.#width)} @input=${resized} /></label>
        ${grid(wins, this.#width, chosen, this.#pick, this.#watch)}
        <p class="legend small"><span>${mark("Alice")} ${say("Alice wins")}</span><span>${mark("Bob")} ${say("Bob wins")}</span></p>
      </div>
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
    const test = (): void =>
      void experiment.guess(
        this.context.root.querySelector<HTMLInputElement>("#guess")?.value ?? "",
      );
    return html`<div class="guess">
      <label for="guess">${say("Your guess: Alice wins exactly when")}</label>
      <div class="row">
        <input id="guess" type="text" placeholder="n % 2 == 0" autocomplete="off" autocapitalize="off"
          spellcheck="false" @input=${() => experiment.dropGuess()}
          @keydown=${({ key }: KeyboardEvent) => key === "Enter" && test()} />
        <button class="primary" aria-disabled=${!experiment.survey} @click=${test}>${say("Test")}</button>
      </div>
      <p class="guessed" role="status">${experiment.guessed}</p>
    </div>`;
  }

  #game(): TemplateResult {
    const { chosen, verdict, stage } = this.#experiment;
    const typed = ({ target, type }: Event): void => {
      const field = target as HTMLInputElement;
      this.#numberTyped = true;
      if (type === "input") this.#pick(field.valueAsNumber, false);
      else if (field.reportValidity()) this.#watch(field.valueAsNumber);
    };
    return stage.render(html`<div class="chosen-cell">
        <label>${say("Number")} <input type="number" required min="1" max=${LAST_N} .value=${String(chosen)}
          @input=${typed} @change=${typed} /></label>
        <div class="outcome ${verdict?.winner ?? ""}">
          ${verdict ? html`<p class="outlook">${mark(verdict.winner)} ${say("{winner} wins from {n}", { winner: verdict.winner, n: verdict.label })}</p><p>${verdict.reason}</p>` : nothing}
        </div>
      </div>`);
  }
}
