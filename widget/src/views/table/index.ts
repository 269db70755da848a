// view="table": wins and losses, filled in from 1 upward.

import { live } from "lit/directives/live.js";
import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Player } from "../../attributes.generated";
import type { Context, View } from "../../context";
import { outcome, upTo } from "../../controls/format";
import { icon } from "../../controls/icons";
import { answers, judgement, marking } from "../../controls/quiz";
import { focusSoon } from "../../controls/reveal";
import { rulesLine } from "../../controls/rules-line";
import { saveButton } from "../../controls/save";
import { unsavedWarning } from "../../controls/unsaved";
import { type Cell, DOWN_TO_ZERO, MOST_CELLS } from "../../python/protocol.generated";
import { listed, say, sentences, worded } from "../../words";
import { arrows } from "./arrows";
import { missingValue, valueField } from "./grundy";
import { Table } from "./table";
import "./table.css";

// The style sheet picks one by width. All are even, so that alternating cells make stripes.
const COLUMNS = [4, 6, 10];

export const defaults = { n: "30", speed: 1 };

export function create(context: Context): View {
  const table: Table = new Table(context, {
    marked: (cell, correct, next) =>
      context.announce(() =>
        sentences(judgement(correct), cell.says, next?.asks ?? "", reachedFrom(table, next)),
      ),
    switched: () => focusSoon(context, ".answers > *, .playback .primary"),
  });
  return { render: () => [rulesLine(context), draw(context, table)] };
}

/** A reader who sees the table has these at the ends of its arrows. */
function reachedFrom(table: Table, cell?: Cell): string {
  const reached = Object.keys(cell?.reaches ?? {}).flatMap((n) => table.cell(Number(n) - 1) ?? []);
  return listed(reached.reverse().map(({ n, wins, value }) => nameOf(n, wins, value)));
}

const nameOf = (n: number, wins?: boolean, value?: number): string =>
  value === undefined ? outcome(n, wins) : say("Grundy value of {n}: {value}", { n, value });

function explanation(table: Table, current?: Cell): unknown {
  const state = table.state;
  if (state.phase === "loading") return nothing;
  if (state.phase === "refused") return worded(state.refusal.message);
  const { done } = table.marks;
  const asks =
    state.phase === "marking" &&
    html`<b class="asks">${table.cells[done]?.asks}</b><span class="unseen">${reachedFrom(table, table.cells[done])}</span>`;
  if (table.chosen !== undefined) return [current?.says, asks || nothing];
  if (state.correct === undefined) return asks || current?.says;
  return [marking(state.correct), table.cells[done - Number(state.correct)]?.says, asks || nothing];
}

function controls(context: Context, table: Table, filled: number): unknown {
  const state = table.state;
  const count = say("{index} of {total}", {
    index: table.cells.length && filled + 1,
    total: table.cells.length,
  });
  const scrubbed = ({ target }: Event): void =>
    table.playback.seek((target as HTMLInputElement).valueAsNumber);
  const button = (name: string, act: () => void): TemplateResult =>
    html`<button class="link" @click=${act}>${name}</button>`;
  if (state.phase === "loading" && context.settings.quiz)
    return html`<div class="answers-to-come"></div>`;
  if (state.phase === "marking") {
    const field = context.settings.grundy ? valueField : answers;
    return html`${field((given: Player | number) => table.mark(state.table, given))}
        ${button(say("Let Python finish"), () => table.giveUp(state.table))}`;
  }
  const again =
    state.phase === "filling" &&
    context.settings.quiz &&
    button(say("Start again"), () => table.startAgain(state.table));
  return html`${table.playback.render()}
      <div class="scrubber">
        <input type="range" aria-label=${say("Number")} aria-valuetext=${count} max=${table.last}
          .value=${live(`${filled}`)} @input=${scrubbed} />
        <span class="quiet small" aria-hidden="true">${count}</span>${again || nothing}
      </div>`;
}

function draw(context: Context, table: Table): TemplateResult {
  const [state, { done }] = [table.state, table.marks];
  const quiz = state.phase === "marking" ? state : undefined;
  const filled = quiz ? done - 1 : table.playback.index;
  const index = table.chosen ?? (quiz ? done : filled);
  const current = table.cell(index);
  const [zero, all] = [table.zero, [table.zero ?? [], table.cells].flat()];
  // Only to keep their room. Python is what reads the number.
  const expected =
    Math.min(Number(context.settings.n) || Number(defaults.n), MOST_CELLS) +
    Number(DOWN_TO_ZERO.some((it) => context.settings.rules.startsWith(it)));
  const { grundy, bare } = context.settings;
  const told = index <= filled || quiz?.correct === false;
  const caption = () => (quiz && table.chosen === undefined ? current?.asks : current?.says) ?? "";
  // The arrow keys go from cell to cell, except in a quiz, where Tab visits those that are marked.
  const cell = ({ n, wins, value }: Cell): TemplateResult => {
    const i = n - 1;
    const look = i > filled ? "open" : wins ? "wins" : "loses";
    const reached = current && n in current.reaches;
    const name = i > filled ? nameOf(n) : nameOf(n, wins, value);
    return html`<button class="cell ${look} ${reached ? "reached" : ""}" aria-current=${i === index}
        aria-label=${name} tabindex=${i === index || (quiz && i < done) ? 0 : -1} @click=${() => table.choose(i)}>
        <span><b>${n}</b>${look === "open" ? nothing : grundy ? html`<strong>${value}</strong>` : icon(wins ? "yes" : "no")}</span></button>`;
  };
  return html`<div class="induction ${context.settings.quiz ? "marked" : ""} ${grundy ? "grundy" : ""}" @keydown=${quiz ? nothing : table.playback.keys}>
      <div class="top"><p class="legend small">
        ${grundy ? html`<span>${say("Under each number is its Grundy value.")}</span>` : html`<span>${icon("yes")} ${say("the player to move wins")}</span><span>${icon("no")} ${say("loses")}</span>`}
        <span class="quiet">${"table" in state ? state.table.note : nothing}</span>
      </p>${bare ? nothing : saveButton(context, current && context.game, ".legend, .cells", caption, table.playback.pause)}</div>
      <div class="cells" .style=${`--rows:${Math.ceil((all.length || expected) / 10)}`} data-must-be-seen role="group" aria-label=${say("Numbers")}>
        ${current ? all.map(cell) : upTo(expected).map(() => html`<i class="cell"></i>`)}${current ? COLUMNS.map((columns) => arrows(current, zero ? 0 : 1, columns, told && !grundy)) : nothing}
      </div>
      ${grundy ? missingValue(told ? current?.value : undefined) : nothing}
      <p class="explained" role=${state.phase === "refused" ? "alert" : nothing}>${explanation(table, current)}</p>
      <div class="row">${controls(context, table, filled)}</div>
      ${unsavedWarning(done ? context.unsaved : undefined)}
    </div>`;
}
