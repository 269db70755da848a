// view="lab": change the rules, see the pattern, test a guess.

import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Rules } from "../../divisor-game";
import type { Context, View } from "../context";
import { choice, toggle } from "../parts/choice";
import { readDrafts, saveDrafts } from "../parts/drafts";
import { Experiment } from "../parts/experiment";
import { mark } from "../parts/icons";
import { Latest } from "../parts/latest";
import { editorFrame, runRow } from "../parts/running";
import { grid, plot, SURVEYED } from "../parts/survey";
import type { Operations, Survey } from "../python/protocol";
import type { Editor } from "./editor";

export { default as styles } from "../styles/lab.css";

type Preset = Operations["presets"][1][number];
const PLOTS: ["grundy" | "lengths", string][] = [
  ["grundy", "Grundy values"],
  ["lengths", "Game lengths"],
];

const UNSOLVED: Survey = { wins: [], lengths: [], grundy: [], says: "" };

export const create = (context: Context): View => new Lab(context);

class Lab implements View {
  #presets: Preset[] = [];
  #preset?: Preset;
  #writing = false;
  #misere = false;
  #editor?: Editor;
  #marked?: number | null;
  #width = 40;
  #plotted: (typeof PLOTS)[number][0] = "grundy";
  #life = new Latest();
  readonly #context: Context;
  readonly #experiment: Experiment;

  constructor(context: Context) {
    this.#context = context;
    this.#experiment = new Experiment(context);
    void context.ask("presets", {}, this.#life.signal).then((presets) => {
      this.#presets = presets;
      this.#choose(context.settings.rules);
      this.changed("n");
    });
  }

  changed(what: string): void {
    const { rules, n } = this.#context.settings;
    if (what === "rules") this.#choose(rules);
    else if (what === "n") void this.#startAt(n);
    else this.#experiment.stage.playback.changed(what);
  }

  left(): void {
    this.#experiment.rest();
  }

  stop(): void {
    this.#life.next();
    this.#experiment.clear();
    this.#editor?.destroy();
  }

  painted(): void {
    this.#experiment.stage.painted();
    const line = this.#experiment.fault?.line;
    if (line !== this.#marked) this.#editor?.markLine(line);
    this.#marked = line;
  }

  /** A number that the lab cannot show leaves the choice as it is. */
  async #startAt(text: string): Promise<void> {
    const request = { rules: "classic", text } as const;
    const read = await this.#context
      .ask("verdict", request, this.#life.signal)
      .catch(() => undefined);
    this.#pick(Number(read?.n), this.#context.settings.autoplay);
  }

  #pick = (n: number, playing = true): void => {
    const experiment = this.#experiment;
    if (!Number.isInteger(n) || n < 1 || n > SURVEYED) return;
    if (experiment.survey) void experiment.choose(n, playing);
    else experiment.chosen = n;
    this.#context.update();
  };

  get #draft(): string {
    return `lab:${this.#preset?.name}`;
  }

  #choose = (name: Rules): void => {
    this.#preset = this.#presets.find((preset) => preset.name === name);
    if (!this.#preset) return;
    this.#misere = this.#preset.misere;
    const text = readDrafts().texts[this.#draft] ?? this.#preset.source;
    this.#editor?.open(text);
    // A draft runs only when the reader says so.
    if (this.#writing && text !== this.#preset.source) this.#experiment.clear();
    else void this.#experiment.solve(name);
  };

  #write = async (writing: boolean): Promise<void> => {
    const context = this.#context;
    this.#writing = writing;
    context.update();
    if (writing) {
      const { signal } = this.#life;
      const { createEditor } = await context.load<typeof import("./editor")>("editor");
      if (signal.aborted) return;
      this.#editor ??= createEditor(context.root, this.#edited, this.#run);
    }
    this.#choose(this.#preset?.name ?? context.settings.rules);
  };

  #edited = (): void => {
    saveDrafts({ [this.#draft]: this.#editor?.text ?? "" });
    this.#experiment.clear();
  };

  #run = (): void => {
    const source = this.#editor?.text;
    if (source !== undefined) void this.#experiment.solve({ source, misere: this.#misere });
  };

  render(): TemplateResult {
    const { survey, fault, work } = this.#experiment;
    const titles = this.#presets.map(({ name, title }): [Rules, string] => [name, title]);
    const idle = work || !this.#preset ? "Solving…" : "Press Run to solve your rules.";
    return html`<div class="sheet">
      <div class="row">
        ${choice("Rules", titles, this.#preset?.name ?? "classic", this.#choose)}
        ${toggle("Write my own", this.#writing, this.#write)}
      </div>
      ${this.#writing ? this.#ownRules() : nothing}
      <p class="fault" role="alert">${fault?.message}</p>
      <p class="summary">${survey?.says ?? (fault ? "" : idle)}</p>
      ${this.#pattern(survey ?? UNSOLVED)} ${this.#guess()} ${this.#game()}
    </div>`;
  }

  #ownRules(): TemplateResult {
    return html`${editorFrame(this.#editor)}
      <div class="row">
        ${toggle("Whoever cannot move wins", this.#misere, (on) => {
          this.#misere = on;
          this.#experiment.clear();
        })}
        <button @click=${() => this.#editor?.replace(this.#preset?.source ?? "")}>Reset</button>
      </div>
      ${runRow(this.#experiment.work, this.#run, () => this.#experiment.rest())}`;
  }

  #pattern({ wins, grundy, lengths }: Survey): TemplateResult {
    const { chosen } = this.#experiment;
    const plots = grundy ? PLOTS : PLOTS.slice(1); // misère play has no Grundy values
    const [plotted, title] = plots.find(([name]) => name === this.#plotted) ?? [
      "lengths",
      "Game lengths",
    ];
    const resized = ({ target }: Event): void => {
      this.#width = Number((target as HTMLInputElement).value);
      this.#context.update();
    };
    return html`<div class="pattern">
      <div>
        <label class="width">Width: ${this.#width}
          <input type="range" min="2" max="64" .value=${String(this.#width)} @input=${resized} /></label>
        ${grid(wins, this.#width, chosen, this.#pick)}
        <p class="legend small"><span><i class="won"></i>Alice wins</span><span><i class="lost"></i>Alice loses</span></p>
      </div>
      <div>
        ${choice("Plot", plots, plotted, (name) => {
          this.#plotted = name;
          this.#context.update();
        })}
        ${plot(title, plotted === "grundy" && grundy ? grundy : lengths, chosen)}
      </div>
    </div>`;
  }

  #guess(): TemplateResult {
    const experiment = this.#experiment;
    const test = (): void =>
      void experiment.guess(
        this.#context.root.querySelector<HTMLInputElement>("#guess")?.value ?? "",
      );
    return html`<div class="guess">
      <label for="guess">Your guess: Alice wins exactly when</label>
      <div class="row">
        <input id="guess" type="text" placeholder="n % 2 == 0" autocomplete="off" autocapitalize="off"
          spellcheck="false" @input=${() => experiment.dropGuess()}
          @keydown=${({ key }: KeyboardEvent) => key === "Enter" && test()} />
        <button class="primary" aria-disabled=${!experiment.survey} @click=${test}>Test</button>
      </div>
      <p class="guessed" role="status">${experiment.guessed}</p>
    </div>`;
  }

  #game(): TemplateResult {
    const { chosen, verdict, stage } = this.#experiment;
    const typed = ({ target }: Event): void => {
      const field = target as HTMLInputElement;
      if (field.reportValidity()) this.#pick(field.valueAsNumber);
    };
    return html`<div class="chosen-cell">
        <label>Number <input type="number" required min="1" max=${SURVEYED} .value=${String(chosen)}
          @change=${typed} /></label>
        <div class="verdict ${verdict?.winner ?? ""}">
          ${verdict ? html`<p class="outlook">${mark(verdict.winner)} ${verdict.winner} wins from ${verdict.label}</p><p>${verdict.reason}</p>` : nothing}
        </div>
      </div>
      <div @keydown=${stage.playback.keys}>${stage.render()}</div>`;
  }
}
