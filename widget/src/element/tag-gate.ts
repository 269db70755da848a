// What stands between a tag and its view. While the tag's files or its link are opened, the view
// has no rules, and then it opens again with them. A tag that cannot be read gives a message in
// place of the view, and never another game.

import { html, nothing } from "lit/html.js";
import { type Context, type Obstacle, type View, wordsOf } from "../context";
import { whenAllowed } from "../editor/consent";
import { oncePerPage } from "../python/page-sandbox";
import type { Code } from "../python/protocol.generated";
import { Run } from "../python/run";
import { withStoredRuns } from "../python/stored-runs";
import { say } from "../words";
import { offer } from "./link-offer";
import { type Given, type Linked, openTag, toOpen } from "./tag-code";
import { mistakeIn } from "./tag-mistakes";
import "./tag-gate.css";

const REOPENED_BY = ["rules", "game", "view", "solution", "problem"];

export class TagGate {
  readonly given?: Given;
  #obstacle?: Obstacle;
  #offered?: { kind: Linked; code?: Code };

  constructor(
    private context: Context,
    private reopen: () => void,
  ) {
    const { settings, host } = context;
    const sandbox = withStoredRuns(oncePerPage, host, settings);
    const run = new Run<Given>(context, sandbox, "tag", REOPENED_BY);
    const isPlain = Object.values(toOpen(settings)).every((it) => it === undefined);
    const mistake = mistakeIn(settings);
    if (mistake) this.#refuse(mistake);
    else this.given = isPlain ? { rules: settings.rules } : run.result;
    if (mistake || this.given) return;
    run
      .start("", (job) => openTag({ context, job, allowed: this.#allowed }), reopen)
      .catch(this.#refuse);
  }

  /** Whether a second try may work. */
  get failed(): boolean {
    return this.#obstacle?.reason === "runtime";
  }

  /** The view, under what must be said. It is there to be typed in while rules run, and a reader's code never goes. */
  around(view: View): View {
    const isShown = (): boolean =>
      !(this.#obstacle ?? this.#offered) || Boolean(this.failed ? view.hasWork : view.hasWork?.());
    return {
      render: () => [this.#notice(), isShown() ? view.render() : nothing],
      painted: () => view.painted?.(),
    };
  }

  #notice(): unknown {
    const why = this.#obstacle && wordsOf(this.#obstacle);
    if (this.failed)
      return html`<div class="failure"><p role="alert">${why}</p>
        <button class="primary" @click=${this.reopen}>${say("Retry")}</button></div>`;
    if (why) return html`<p class="notice" role="alert">${why}</p>`;
    if (this.#offered) return offer(this.#offered.kind, this.#offered.code);
    if (this.given || this.context.failed) return nothing;
    const { rulesFile, rulesCode, solutionFile, problemFile } = toOpen(this.context.settings);
    const awaited =
      (rulesFile ?? rulesCode)
        ? say("Loading the rules…")
        : (solutionFile ?? problemFile) && say("Loading the code…");
    return awaited ? html`<p class="awaited small" role="status">${awaited}</p>` : nothing;
  }

  #allowed = async (kind: Linked, text: string): Promise<Code> => {
    const { signal, gameFor, update } = this.context;
    this.#offered = { kind };
    update();
    const code = await gameFor("classic").ask("read_code", { text }, { signal });
    this.#offered = { kind, code };
    update();
    await whenAllowed(code, signal);
    this.#offered = undefined;
    update();
    return code;
  };

  #refuse = (obstacle: Obstacle): void => {
    this.#obstacle = obstacle;
    this.context.refused(obstacle);
  };
}
