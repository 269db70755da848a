// The drawing of the lab's rules: their list, their editor and what is said of a run.

import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Settings } from "../../context";
import { select, toggle } from "../../controls/choice";
import { runButton } from "../../editor/buttons";
import type { DraftEditor } from "../../editor/draft-editor";
import { extraTitles, newerDraft } from "../../editor/extras";
import { EXTRA, RULES } from "../../editor/records";
import { isRulesName } from "../../links/rules-name";
import { say, sentences, worded } from "../../words";
import { DRAFT, type LabRules, withMisereLine } from "./rules";

export function runRemarks(rules: LabRules): unknown {
  const { fault, own, leftOut } = rules.solving.result ?? {};
  if (fault) return html`<p class="fault">${worded(fault.message)}</p>`;
  if (!own) return nothing;
  const { source = "" } = rules.starter(rules.base) ?? {};
  const edited = withMisereLine(source, true) !== withMisereLine(own.source, true);
  const stale = edited && source.startsWith(`"""${own.rules.move}"""`);
  const check = stale
    ? say("The first line tells players the rules. Does it still describe your game?")
    : "";
  const said = sentences(check, worded(leftOut ?? "")).trim();
  return said ? html`<p class="aside quiet small">${said}</p>` : nothing;
}

export function rulesList(rules: LabRules, settings: Settings): TemplateResult {
  const { link, base, drafts, outlines } = rules;
  const drafted = drafts.of(RULES).map(({ name }) => name);
  const named = outlines.names(settings.rules, ...[...drafted, base].filter(isRulesName));
  const titles = named.flatMap((name): [string, string][] => {
    const title =
      name === settings.tag.file ? say("The author’s own rules") : worded(outlines.of(name)?.title);
    const edited: [string, string] = [DRAFT + name, say("{title} (edited)", { title })];
    return rules.isEdited(name) ? [[name, title], edited] : [[name, title]];
  });
  const opened = link.linked.phase === "read" ? link.linked.code.name : undefined;
  const extras = [...new Set([...drafted, base])]
    .filter((name) => EXTRA.test(name))
    .map((name) => drafts.get({ task: RULES, name }));
  const all = [...titles];
  for (const [name, title] of extraTitles(opened, extras)) all.push([DRAFT + name, title]);
  return select("rules", say("Rules"), all, rules.isOwn ? DRAFT + base : base, rules.choose);
}

export function newerRules(rules: LabRules): unknown {
  const open = (name: string): void => {
    rules.choose(DRAFT + name);
    rules.edit(true);
  };
  return newerDraft(rules.drafts, rules.draft.key, open);
}

export function rulesEditor(rules: LabRules, editor: DraftEditor): TemplateResult {
  const waiting = html`<div class="editor"><pre class="quiet">${say("Loading Python")}</pre></div>`;
  return html`<div class="workshop">${rules.draft.hasArrived ? editor.render() : waiting}
    <div class="row">${toggle(say("Whoever cannot move wins"), rules.code.misere, rules.setMisere)}
      ${runButton(rules.solving.state.phase === "running", rules.run, rules.stop)}</div></div>`;
}
