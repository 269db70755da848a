// One widget: it opens the view that its tag names, draws it, and ends it.

import { html, nothing, render } from "lit/html.js";
import "./card.css";
import "./theme.css";
import "../controls/controls.css";
import {
  type Context,
  type Game,
  type OwnGame,
  type Settings,
  type View,
  wordsOf,
} from "../context";
import { reveal } from "../controls/reveal";
import { Latest } from "../latest";
import { roleOnSite, type SiteNews, tellSite } from "../links/site";
import { never } from "../python/ask";
import { asFailure, detail, type Failure, plainly } from "../python/failure";
import { IN_EVENTS } from "../python/protocol.generated";
import { OPENING } from "../saved";
import { VIEWS } from "../views/registry.generated";
import { ENGLISH, say, speaking } from "../words";
import { alert, untranslated } from "./alert";
import { keepKeysInside, keepSwipesInside } from "./input";
import { loadLanguage, readLang } from "./language";
import { type Memory, memoryFor } from "./memory";
import { Messenger } from "./messenger";
import { Presence } from "./presence";
import { Session } from "./session";
import { placeOnPage, readSettings } from "./settings";
import { styleSheets } from "./sheets";
import { withStoredReplies } from "./stored-replies";
import { watchSurroundings } from "./surroundings";
import { TagGate } from "./tag-gate";
import { applyTheme } from "./theme";
import "./print.css";

export class App {
  #settings: Settings;
  #lang = ENGLISH.lang;
  #language = Promise.resolve(ENGLISH);
  /** The latest language to have arrived. */
  #drawnIn = ENGLISH;
  /** Whether the widget speaks English because its catalogue could not be fetched. */
  #untranslated = false;
  #colours = new CSSStyleSheet();
  #card = document.createElement("div");
  #content = this.#card.appendChild(document.createElement("div"));
  #changes = new EventTarget();
  #presence = new Presence(this.#content, () => this.#changes.dispatchEvent(new Event("visible")));
  #connection = new Latest();
  #life = new Latest();
  /** Nothing once it has ended. The next paint opens another. */
  #view?: View;
  #dirty = false;
  readonly #session: Session;
  readonly #messenger: Messenger;
  readonly #memory: Memory;

  constructor(
    private host: HTMLElement,
    private root: ShadowRoot,
  ) {
    this.#settings = readSettings(host);
    this.#memory = memoryFor(placeOnPage(host), this.#settings, roleOnSite(host));
    this.#messenger = new Messenger(host, this.#update);
    this.#session = new Session(host, this.#presence, this.#update, (failure) => {
      this.#report(failure);
      if (root.activeElement) reveal({ root }, ".failure");
    });
    this.#card.className = "card";
    this.#content.className = "content";
    // A page translator swaps text nodes for its own, which would stay when the answer changed.
    this.#card.translate = false;
    keepKeysInside(this.#card);
    keepSwipesInside(this.#card);
    for (const type of ["click", "input", "keydown"])
      this.#card.addEventListener(type, this.#messenger.forget, true);
    for (const type of ["click", "input", "change", "keydown", "pointerdown"])
      this.#card.addEventListener(type, this.#memory.touch, true);
    const room = document.createElement("div");
    room.className = "room";
    room.append(this.#card);
    root.replaceChildren(room);
  }

  connect(): void {
    const signal = this.#connection.next();
    // A move into another document, such as an editor's preview, drops every style sheet.
    if (!this.root.adoptedStyleSheets.length) {
      const sheets = styleSheets(this.host.ownerDocument);
      this.root.adoptedStyleSheets = sheets;
      this.#colours = sheets[1];
      this.#end();
    }
    this.#memory.follow(signal);
    this.#presence.watch(signal);
    this.#session.join(signal);
    watchSurroundings(this.host, this.#fitIn, signal);
    this.#fitIn();
    this.#paint();
  }

  disconnect(): void {
    this.#connection.next();
    // An element that is only being moved is back by then.
    queueMicrotask(() => this.host.isConnected || this.#end());
  }

  attributeChanged(name: string): void {
    this.#settings = readSettings(this.host);
    if (OPENING.includes(name)) {
      this.#memory.forget(name);
      this.#memory.moveTo(this.#settings);
      this.#messenger.forget();
      this.#end();
    } else if (name === "theme") this.#fitIn();
    else this.#changes.dispatchEvent(new Event(name));
    this.#update();
  }

  /** The one way in which a view ends. */
  #end = (): void => {
    this.#life.next();
    this.#view = undefined;
    this.#messenger.muteRepeats();
    this.#messenger.announce();
    this.#update();
  };

  #open(): View {
    const { signal } = this.#life;
    const gate = new TagGate(this.#contextFor(signal), this.#end);
    return gate.around(VIEWS[this.#settings.view].create(this.#contextFor(signal, gate)));
  }

  #contextFor(signal: AbortSignal, fromTag?: TagGate): Context {
    const [app, session, given] = [this, this.#session, fromTag?.given ?? { rules: "" }];
    const reveal = !this.#settings.quiz || Boolean(VIEWS[this.#settings.view].explainsQuiz);
    const gameFor = (rules: string | OwnGame): Game => {
      const own = typeof rules === "string" ? undefined : rules;
      const [packed, name] = [own?.rules ?? `${rules}`, own?.rules.name ?? `${rules}`];
      const ask = name ? session.askAbout({ rules: packed, reveal }, this.#language) : never;
      return { ask, name, packed, own, inLink: own ? { rulesCode: own.linked } : { rules: name } };
    };
    return {
      host: this.host,
      root: this.root,
      lang: this.#lang,
      role: roleOnSite(this.host),
      signal,
      game: withStoredReplies(
        gameFor(given.rules),
        this.host,
        this.#settings,
        this.#untranslated ? ENGLISH.lang : this.#lang,
      ),
      source: given.source,
      problem: given.problem,
      gameFor,
      savedState: this.#memory.savedState,
      pageState: this.#memory.pageState,
      pane: (end) => this.#contextFor(AbortSignal.any([signal, end]), fromTag),
      speak: (words) => speaking(this.#drawnIn, words),
      on: (change, listener) => this.#changes.addEventListener(change, listener, { signal }),
      withRetry: (task) => session.withRetry(task, signal),
      whenNear: async () => this.#presence.whenNear(),
      update: this.#update,
      emit: this.#messenger.emit,
      refused: async (obstacle) => {
        this.#update();
        const message = speaking(await this.#language, () => wordsOf(obstacle));
        const detail = { reason: IN_EVENTS[obstacle.reason], message };
        if (!signal.aborted) this.#messenger.emit("divisor-game-error", detail);
      },
      announce: this.#messenger.announce,
      tellSite: this.#tellSite,
      get settings() {
        return app.#settings;
      },
      get visible() {
        return app.#presence.visible;
      },
      get loading() {
        return session.loading;
      },
      get failed() {
        return Boolean(session.failure ?? fromTag?.failed);
      },
      get unsaved() {
        return app.#memory.unsaved;
      },
    };
  }

  #report(failure: Failure): void {
    const message = speaking(this.#drawnIn, () => detail(failure) ?? plainly(failure));
    this.#messenger.emit("divisor-game-error", { reason: "runtime", message });
  }

  #tellSite = (news: SiteNews): void => {
    // If the site has put this choice in its address, save under the key that a reload will use.
    if (tellSite(this.host, news) && "chose" in news)
      this.#memory.moveTo(readSettings(this.host, news.chose));
  };

  #fitIn = (): void => {
    applyTheme(this.host, this.#card, this.#settings.theme, this.#colours);
    const lang = readLang(this.host);
    if (lang !== this.#lang) this.#translate(lang);
  };

  #translate(lang: string): void {
    [this.#lang, this.#untranslated] = [lang, false];
    this.#content.classList.toggle("awaiting-language", !this.#view);
    this.#end();
    this.#language = loadLanguage(lang).catch((error) => {
      if (lang === this.#lang) this.#report(asFailure(error));
      return ENGLISH;
    });
    void this.#language.then((language) => {
      if (lang !== this.#lang) return;
      this.#untranslated = language.lang !== lang;
      if (this.#untranslated) this.#end(); // its stored replies are in the other language
      this.#drawnIn = language;
      this.#content.classList.remove("awaiting-language");
      this.#changes.dispatchEvent(new Event("language"));
      this.#update();
    });
  }

  #retry = (): void => {
    this.#session.retry();
    if (this.#untranslated) this.#translate(this.#lang);
  };

  #update = (): void => {
    if (this.#dirty) return;
    this.#dirty = true;
    queueMicrotask(() => this.#paint());
  };

  #paint(): void {
    this.#dirty = false;
    if (!this.host.isConnected) return;
    this.#view ??= this.#open();
    const view = this.#view;
    this.#memory.save();
    // Even the same language, set again, makes Chromium restyle every element inside.
    if (this.#content.lang !== this.#drawnIn.lang) this.#content.lang = this.#drawnIn.lang;
    speaking(this.#drawnIn, () => render(this.#render(view), this.#content));
    this.#presence.keepInSight(this.root.querySelector("[data-must-be-seen]"));
    view.painted?.();
  }

  #render(view: View): unknown {
    const { failure, loading } = this.#session;
    const progress = html`<progress class="loading" aria-label=${say("Loading Python")}
      .value=${loading ?? 0}></progress>`;
    const more = html`<p class="more-below" aria-hidden="true"><span>${say("Scroll for more")} ↓</span></p>`;
    return html`${failure ? alert(failure, this.#retry) : loading === undefined ? nothing : progress}
      ${this.#untranslated && !failure ? untranslated(this.#retry) : nothing}
      ${view.render()} ${this.host.hasAttribute("data-fill") ? more : nothing}
      <p class="unseen" role="status">${this.#messenger.announcement?.()}</p>`;
  }
}
