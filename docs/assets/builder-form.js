// The builder's form, and the attributes that it stands for.

import { readAddress, readTag } from "./address.js";
import { BARE, SWITCHES } from "./names.generated.js";
import { FOLDER } from "./snippets.js";

const SAMPLE = "1-2-3"; // in the name of the rules whose amounts can be changed
const OWN = "own"; // the rules that came from the lab, in the address's fragment

/** The fields that only some views have. @type {Record<string, string[]>} */
const ONLY_FOR = {
  n: ["watch", "verdict", "table", "play", "lab", "trace"],
  piles: ["watch", "verdict", "play"],
  grundy: ["table"],
  id: ["code", "lab"],
  solution: ["code", "trace"],
  bare: Object.keys(BARE),
  seating: ["play"], // the side and the opponent, as in "bob.perfect"
};

export const isSwitch = (name = "") => SWITCHES.some((it) => it === name);

export class BuilderForm {
  madeUpId = "";

  /**
   * It is filled in from the page's address.
   * @param {HTMLFormElement} form
   * @param {Record<string, string>} seatings A link to the usual game for each unusual seating.
   */
  constructor(form, seatings) {
    this.form = form;
    this.seatings = seatings;
    this.rulesCode = readTag({ game: location.hash }).rulesCode;
    if (this.rulesCode) this.field("rules").prepend(new Option("Your own", OWN, true, true));
    this.renewId();
    const query = readAddress(location.search);
    this.set(Object.fromEntries(query));
    const [seating] = /(alice|bob)\.\w+/.exec(query.get("game") ?? "") ?? [];
    if (seating) this.set({ seating });
    if (query.has("amounts")) this.field("amounts").value = query.get("amounts") ?? "";
  }

  field = (name = "") => /** @type {HTMLInputElement} */ (this.form.elements.namedItem(name));

  /** Each exercise needs an id of its own. One that the author has typed is theirs to change. */
  renewId() {
    const id = this.field("id");
    if (id.value && id.value !== this.madeUpId) return;
    this.madeUpId = id.value = `exercise-${Math.random().toString(36).slice(2, 9)}`;
  }

  /** @param {Record<string, string | undefined>} settings */
  set(settings) {
    // A list of amounts is one choice and a field here.
    const [listed] = /(?<=^take-)[\d-]*\d/.exec(settings.rules ?? "") ?? [];
    const split = listed && {
      amounts: listed.replaceAll("-", " "),
      rules: settings.rules?.replace(listed, SAMPLE) ?? "",
    };
    for (const [name, value = ""] of Object.entries({ ...settings, ...split })) {
      const input = this.field(name);
      if (isSwitch(name)) input.checked = true;
      else if (input?.matches("input") || input?.querySelector(`[value="${CSS.escape(value)}"]`))
        input.value = value;
    }
  }

  /** Whether a field means anything with the view and the rules that are chosen. */
  applies(name = "") {
    const [view, rules] = [this.field("view").value, this.field("rules").value];
    // A snippet cannot bring a solution's file, and the examples are for the classic game.
    if (view === "trace" && ["rules", "amounts", "quiz"].includes(name)) return false;
    if (name === "amounts") return rules.includes(SAMPLE);
    if (name === "solution" && view === "code")
      return rules === "classic" && !this.field("quiz").checked;
    return ONLY_FOR[name]?.includes(view) ?? true;
  }

  /** What has been typed and chosen, for the page's address. */
  get typed() {
    return [...new FormData(this.form)]
      .filter(([name, value]) => name !== "id" || value !== this.madeUpId)
      .map(([name, value]) => [name, `${value}`.slice(0, 6000)]);
  }

  /** The widget's attributes, less those that it would assume. @returns {Record<string, string>} */
  get attributes() {
    const given = [...new FormData(this.form)].filter(([name]) => this.applies(name));
    /** @type {Record<string, string>} */
    const {
      amounts = "",
      seating = "",
      ...all
    } = Object.fromEntries(given.map(([name, it]) => [name, `${it}`]));
    // The tag's own rules and start win over that link's, so it fits whatever else is chosen.
    all.game = this.seatings[seating] ?? "";
    if (all.piles?.trim()) delete all.n;
    else delete all.piles;
    all.rules = all.rules?.replace(SAMPLE, () => listed(amounts)) ?? "";
    if (all.rules === OWN) {
      all.game = `${all.game || `${FOLDER}embed.html?view=lab`}#code=${this.rulesCode}`;
      all.rules = "";
    }
    // A lab link would bring its own view, and a checker without `rules` offers every problem.
    const usual = { view: all.game ? "" : "watch", rules: all.view === "code" ? "" : "classic" };
    /** @type {Record<string, string>} */
    const assumed = { ...usual, theme: "auto", solution: "own" };
    return Object.fromEntries(
      Object.entries(all).filter(([name, it]) => name === "n" || (it && it !== assumed[name])),
    );
  }
}

/** Amounts as they stand in the name of some rules. Only 1,000 has a comma that parts nothing. */
const listed = (text = "") =>
  text
    .normalize("NFKC")
    .replace(/\b1[,.\s]000\b/g, "1000")
    .split(/[\s,;、-]+/)
    .filter(Boolean)
    .join("-");
