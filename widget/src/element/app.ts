// One widget: it chooses the view, draws it, and stands between it and the page.

import { html, nothing, render } from "lit/html.js";
import "./card.css";
import "./theme.css";
import "../controls/controls.css";
import type { Attributes } from "../attributes.generated";
import type { Context, View } from "../context";
import { importFile } from "../python/download";
import { VIEWS } from "../views/registry.generated";
import { say } from "../words";
import type { Mounted } from "./element";
import { Presence } from "./presence";
import { Session } from "./session";
import { readRules, readSettings } from "./settings";
import { hostIsDark, watchHostTheme } from "./theme";
import "./print.css";

// A constructed style sheet needs no `style-src` in the host's policy.
const sheet = new CSSStyleSheet();
sheet.replaceSync(STYLES);

const SETTLE = 400; // ms that an announcement waits for a newer one

export class App implements Mounted, Context {
  settings: Attributes;
  text: string;

  #card = document.createElement("div");
  #content = this.#card.appendChild(document.createElement("div"));
  #presence = new Presence(this.#content, () => this.#view?.changed("visible"));
  #session = new Session(this, this.#presence);
  #connection?: AbortController;
  #view?: View;
  #spoken = "";
  #speaking?: number;
  #dirty = false;

  ask = this.#session.ask;
  startSandbox = this.#session.startSandbox;

  readonly host: HTMLElement;
  readonly root: ShadowRoot;

  constructor(host: HTMLElement, root: ShadowRoot, text?: string) {
    this.host = host;
    this.root = root;
    this.settings = readSettings(host);
    this.text = text ?? this.settings.n;
    this.#card.className = "card";
    this.#content.className = "content";
    this.#card.addEventListener("keydown", keepTypingInside);
    root.adoptedStyleSheets = [sheet];
    root.replaceChildren(this.#card);
    this.#open();
  }

  get visible(): boolean {
    return this.#presence.visible;
  }

  get loading(): number | undefined {
    return this.#session.loading;
  }

  get failed(): boolean {
    return Boolean(this.#session.failure);
  }

  connect(): void {
    this.#connection?.abort();
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    this.#presence.watch(signal);
    this.#session.join(signal);
    watchHostTheme(this.host, this.#applyTheme, signal);
    this.#applyTheme();
    this.#view?.attached?.(true);
    this.#paint();
  }

  disconnect(): void {
    this.#connection?.abort();
    clearTimeout(this.#speaking);
    // An element that is only being moved is back by then.
    queueMicrotask(() => this.#connection?.signal.aborted && this.#view?.attached?.(false));
  }

  attributeChanged(name: string): void {
    const before = this.settings;
    this.settings = readSettings(this.host);
    if (name === "n") this.text = this.settings.n;
    if (name === "theme") this.#applyTheme();
    else if (this.settings.view !== before.view || this.settings.quiz !== before.quiz) this.#open();
    else if (name !== "view") this.#view?.changed(name as keyof Attributes);
    this.update();
  }

  load<Module extends object>(file: BuiltFile): Promise<Module> {
    return this.#session.persist(() => importFile<Module>(file));
  }

  update(): void {
    if (this.#dirty) return;
    this.#dirty = true;
    queueMicrotask(() => this.#paint());
  }

  emit(type: string, detail: object): void {
    this.host.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  announce(text: string): void {
    clearTimeout(this.#speaking);
    this.#speaking = window.setTimeout(() => {
      this.#spoken = text;
      this.update();
    }, SETTLE);
  }

  #open(): void {
    this.#view?.stop();
    this.#view = VIEWS[this.settings.view].create(this);
    if (this.#connection?.signal.aborted === false) this.#view.attached?.(true);
  }

  #applyTheme = (): void => {
    const { theme } = this.settings;
    const dark = theme === "auto" ? hostIsDark(this.host) : theme === "dark";
    this.#card.dataset.theme = dark ? "dark" : "light";
  };

  #paint(): void {
    this.#dirty = false;
    const { failure, loading, retry } = this.#session;
    const progress = html`<progress class="loading" aria-label=${say("Loading Python")}
      .value=${loading ?? 0}></progress>`;
    const alert = html`<div class="failure">
      <p role="alert">${failure?.message}</p>
      <button class="primary" @click=${retry}>${say("Retry")}</button>
    </div>`;
    const unread = say(
      "“{text}” names no rules, so these are the classic ones. Write rules such as misere, squares or take-1-3-4, with 1 to 12 amounts from 1 to 1,000.",
      { text: this.host.getAttribute("rules")?.slice(0, 60) ?? "" },
    );
    render(
      html`${failure ? alert : loading === undefined ? nothing : progress}
        ${readRules(this.host) ? nothing : html`<p class="notice">${unread}</p>`} ${this.#view?.render()}
        <p class="unseen" role="status">${this.#spoken}</p>`,
      this.#content,
    );
    const attached = !this.#connection?.signal.aborted;
    this.#presence.keepInSight(attached ? this.root.querySelector("[data-must-be-seen]") : null);
    this.#view?.painted?.();
  }
}

/** Hosts cannot see into our fields, so their one-key shortcuts would fire as people type. */
function keepTypingInside(event: KeyboardEvent): void {
  const field = (event.target as Element).matches("input, select, [contenteditable]");
  const forHost = event.ctrlKey || event.metaKey || ["Escape", "Tab"].includes(event.key);
  if (field && !forHost) event.stopPropagation();
}
