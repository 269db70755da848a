// view="lab": change the rules, see the pattern, test a guess.

import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Context, View } from "../../context";
import { choice, toggle } from "../../controls/choice";
import { mark } from "../../controls/icons";
import { reveal } from "../../controls/reveal";
import type { Editor } from "../../editor/codemirror";
import { readDrafts, saveDrafts } from "../../editor/drafts";
import { editorFrame, loadEditor, runRow } from "../../editor/running";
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
  #preset?: Preset;
  #writing = false;
  #misere = false;
  #editor?: Editor;
  #marked?: number | null;
  #width = 40;
  #plotted: "grundy" | "lengths" = "grundy";
  #life = new Latest();
  readonly #experiment: Experiment;

  constructor(private context: Context) {
    this.#experiment = new Experiment(context);
    void context.ask("presets", {}, { signal: this.#life.signal }).then((presets) => {
      this.#presets = presets;
      this.#choose(context.settings.rules);
      this.changed("n");
    });
  }

  changed(what: string): void {
    const { rules, n } = this.context.settings;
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
    const line = this.#experiment.fault?.line;
    if (line !== this.#marked) this.#editor?.markLine(line);
    this.#marked = line;
  }

  /** A number that the lab cannot show leaves the choice as it is. */
  async #startAt(text: string): Promise<void> {
    const request = { rules: "classic", text } as const;
    const read = await this.context
      .ask("verdict", request, { signal: this.#life.signal })
      .catch(() => undefined);
    this.#pick(Number(read?.n), this.context.settings.autoplay);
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

  get #draft(): string {
    return `lab:${this.#preset?.name}`;
  }

  #choose = (name: string): void => {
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
    const { context } = this;
    this.#writing = writing;
    context.update();
    if (writing) {
      const { signal } = this.#life;
      this.#editor ??= await loadEditor(context, this.#edited, this.#run);
      if (signal.aborted) return this.stop();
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
    const titles = this.#presets.map(({ name, title }): [string, string] => [name, title]);
    const idle = work || !this.#preset ? say("Solving…") : say("Press Run to solve your rules.");
    return html`<div class="sheet">
      <div class="row">
        ${choice(say("Rules"), titles, this.#preset?.name ?? "classic", this.#choose)}
        ${toggle(say("Write my own"), this.#writing, this.#write)}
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
        ${toggle(say("Whoever cannot move wins"), this.#misere, (on) => {
          this.#misere = on;
          this.#experiment.clear();
        })}
        <button @click=${() => this.#editor?.replace(this.#preset?.source ?? "")}>${say("Reset")}</button>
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
    const typed = ({ target }: Event): void => {
      const field = target as HTMLInputElement;
      if (field.reportValidity()) this.#watch(field.valueAsNumber);
    };
    return stage.render(html`<div class="chosen-cell">
        <label>${say("Number")} <input type="number" required min="1" max=${LAST_N} .value=${String(chosen)}
          @change=${typed} /></label>
        <div class="outcome ${verdict?.winner ?? ""}">
          ${verdict ? html`<p class="outlook">${mark(verdict.winner)} ${say("{winner} wins from {n}", { winner: verdict.winner, n: verdict.label })}</p><p>${verdict.reason}</p>` : nothing}
        </div>
      </div>`);
  }
}
