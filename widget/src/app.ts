// One widget: it chooses the view, draws it, and stands between it and the page.

import { html, nothing, render } from "lit/html.js";
import type { Context, View, ViewModule } from "./context";
import type { Mounted } from "./element";
import { Presence } from "./presence";
import { address, importFile } from "./python/download";
import { Session } from "./python/session";
import { readSettings, type Settings } from "./settings";
import styles from "./styles/index.css";
import { sheet } from "./styles/sheet";
import { hostIsDark, watchHostTheme } from "./theme";
import * as verdict from "./views/verdict";
import * as watch from "./views/watch";

const SETTLE = 400; // ms that an announcement waits for a newer one

export class App implements Mounted, Context {
  settings: Settings;
  text: string;
  address = address;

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
  startPython = this.#session.startPython;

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
    root.replaceChildren(this.#card);
    void this.#open();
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
    this.#paint();
  }

  disconnect(): void {
    this.#connection?.abort();
    clearTimeout(this.#speaking);
    // An element that is only being moved is back by then.
    queueMicrotask(() => this.#connection?.signal.aborted && this.#view?.left?.());
  }

  attributeChanged(name: string): void {
    const before = this.settings;
    this.settings = readSettings(this.host);
    if (name === "n") this.text = this.settings.n;
    if (name === "theme") this.#applyTheme();
    else if (this.settings.view !== before.view) void this.#open();
    else if (name !== "view") this.#view?.changed(name as keyof Settings);
    this.update();
  }

  load<Module>(file: ScriptFile): Promise<Module> {
    return this.#session.persist(() => importFile<Module>(FILES[file]));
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

  async #open(): Promise<void> {
    const { view } = this.settings;
    this.#view?.stop();
    this.#view = undefined;
    this.#content.dataset.view = view;
    this.root.adoptedStyleSheets = [sheet(styles)];
    const module: ViewModule =
      view === "watch" ? watch : view === "verdict" ? verdict : await this.load(view);
    if (view !== this.settings.view || this.#view) return;
    if (module.styles) this.root.adoptedStyleSheets = [sheet(styles), sheet(module.styles)];
    this.#view = module.create(this);
    this.update();
  }

  #applyTheme = (): void => {
    const { theme } = this.settings;
    const dark = theme === "auto" ? hostIsDark(this.host) : theme === "dark";
    this.#card.dataset.theme = dark ? "dark" : "light";
  };

  #paint(): void {
    this.#dirty = false;
    // Only to keep room for a table. Python is what reads the number.
    this.#content.style.setProperty("--cells", `${Number(this.settings.n) || 30}`);
    const { failure, loading, retry } = this.#session;
    const progress = html`<progress class="loading" aria-label="Loading Python"
      .value=${loading ?? 0}></progress>`;
    const alert = html`<div class="failure">
      <p role="alert">${failure?.message}</p>
      <button class="primary" @click=${retry}>Retry</button>
    </div>`;
    render(
      html`${failure ? alert : loading === undefined ? nothing : progress}
        ${this.#view?.render() ?? (failure ? nothing : html`<p class="quiet">Loading…</p>`)}
        <p class="unseen" role="status">${this.#spoken}</p>`,
      this.#content,
    );
    this.#view?.painted?.();
  }
}

/** Hosts cannot see into our fields, so their one-key shortcuts would fire as people type. */
function keepTypingInside(event: KeyboardEvent): void {
  const field = (event.target as Element).matches("input, select, [contenteditable]");
  const forHost = event.ctrlKey || event.metaKey || ["Escape", "Tab"].includes(event.key);
  if (field && !forHost) event.stopPropagation();
}
