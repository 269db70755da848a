// The builder's form, and the attributes that it stands for.

import { readAddress, readTag } from "./address.js";
import { attributesOf, OWN, SAMPLE } from "./builder-choices.js";
import { SWITCHES } from "./names.generated.js";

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

  get fields() {
    return Object.fromEntries([...new FormData(this.form)].map(([name, it]) => [name, `${it}`]));
  }

  /** What has been typed and chosen, for the page's address. */
  get typed() {
    return Object.entries(this.fields)
      .filter(([name, value]) => name !== "id" || value !== this.madeUpId)
      .map(([name, value]) => [name, value.slice(0, 6000)]);
  }

  get attributes() {
    return attributesOf(this.fields, this.seatings, this.rulesCode);
  }
}
