// One widget: it chooses the view, draws it, and stands between it and the page.

import { html, nothing, render } from "lit/html.js";
import "./card.css";
import "./theme.css";
import "../controls/controls.css";
import type { Attributes } from "../attributes.generated";
import type { Context, View } from "../context";
import { importFile } from "../python/download";
import { detail, type Failure, plainly } from "../python/failure";
import { LINKED } from "../python/protocol.generated";
import { VIEWS } from "../views/registry.generated";
import { ENGLISH, say, speaking, type Unsaid } from "../words";
import { alert } from "./alert";
import type { Mounted } from "./element";
import { keepKeysInside } from "./keys";
import { loadLanguage, readLang } from "./language";
import { Presence } from "./presence";
import { Session } from "./session";
import { readRules, readSettings, written } from "./settings";
import { watchSurroundings } from "./surroundings";
import { applyTheme } from "./theme";
import "./print.css";

// A constructed style sheet needs no `style-src` in the host's policy.
const sheet = new CSSStyleSheet();
sheet.replaceSync(STYLES);

const SETTLE = 400; // ms that an announcement waits for a newer one
const HEARD = 5000; // ms after which it is taken down, before it can go stale

export class App implements Mounted, Context {
  settings: Attributes;
  text: string;
  lang = ENGLISH.lang;
  language = Promise.resolve(ENGLISH);

  /** The latest language to have arrived. */
  #drawnIn = ENGLISH;
  #colours = new CSSStyleSheet();
  #card = document.createElement("div");
  #content = this.#card.appendChild(document.createElement("div"));
  #presence = new Presence(this.#content, () => this.#view?.changed("visible"));
  #session = new Session(this, this.#presence, (failure) => this.#report(failure));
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
    // A page translator swaps text nodes for its own, which would stay when the answer changed.
    this.#card.translate = false;
    keepKeysInside(this.#card);
    const room = document.createElement("div");
    room.className = "room";
    room.append(this.#card);
    root.adoptedStyleSheets = [sheet, this.#colours];
    root.replaceChildren(room);
    this.#followLang();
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
    watchSurroundings(this.host, this.#fitIn, signal);
    this.#fitIn();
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
    if (name === "n" || this.text === before.n) this.text = this.settings.n;
    const anew = name === "game" ? LINKED : (["view", "quiz"] as const);
    if (name === "theme") this.#fitIn();
    else if (anew.some((it) => this.settings[it] !== before[it])) this.#open();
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

  announce(words: Unsaid): void {
    const show = (text: string): void => {
      this.#spoken = text;
      this.update();
    };
    clearTimeout(this.#speaking);
    this.#speaking = window.setTimeout(() => {
      show(speaking(this.#drawnIn, words));
      this.#speaking = window.setTimeout(show, HEARD, "");
    }, SETTLE);
  }

  #report(failure: Failure): void {
    const message = speaking(this.#drawnIn, () => detail(failure) ?? plainly(failure));
    this.emit("divisor-game-error", { reason: "runtime", message });
  }

  #open(): void {
    this.#view?.stop();
    this.#view = VIEWS[this.settings.view].create(this);
    if (this.#connection?.signal.aborted === false) this.#view.attached?.(true);
  }

  #fitIn = (): void => {
    applyTheme(this.host, this.#card, this.settings.theme, this.#colours);
    this.#followLang();
  };

  #followLang(): void {
    const lang = readLang(this.host);
    if (lang === this.lang) return;
    this.lang = lang;
    // The first try does not wait for the widget to come near, since a catalogue is small.
    this.language = loadLanguage(lang).catch(() =>
      this.#session.persist(async () => (lang === this.lang ? loadLanguage(lang) : ENGLISH)),
    );
    this.#content.classList.toggle("unworded", !this.#view);
    void this.language.then((language) => {
      if (lang !== this.lang) return;
      [this.#drawnIn, this.#spoken] = [language, ""];
      this.#content.classList.remove("unworded");
      this.update();
    });
    this.#view?.reword();
  }

  #paint(): void {
    this.#dirty = false;
    this.#content.lang = this.#drawnIn.lang;
    speaking(this.#drawnIn, () => render(this.#render(), this.#content));
    const attached = !this.#connection?.signal.aborted;
    this.#presence.keepInSight(attached ? this.root.querySelector("[data-must-be-seen]") : null);
    this.#view?.painted?.();
  }

  #render(): unknown {
    const { failure, loading, retry } = this.#session;
    const progress = html`<progress class="loading" aria-label=${say("Loading Python")}
      .value=${loading ?? 0}></progress>`;
    const unread = say(
      "“{text}” names no rules, so these are the classic ones. Write rules such as misere, squares or take-1-3-4, with 1 to 12 amounts from 1 to 1,000.",
      { text: written(this.host, "rules")?.slice(0, 60) ?? "" },
    );
    const failed = failure && alert(failure, retry);
    const more = html`<p class="more-below" aria-hidden="true"><span>${say("Scroll for more")} ↓</span></p>`;
    const [above, below] = this.host.hasAttribute("data-fill") ? [failed, more] : [nothing, failed];
    return html`${above}${failure || loading === undefined ? nothing : progress}
      ${readRules(this.host) ? nothing : html`<p class="notice">${unread}</p>`} ${this.#view?.render()}
      ${below}<p class="unseen" role="status">${this.#spoken}</p>`;
  }
}
