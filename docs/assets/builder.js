// The builder on the "Embed" page. Its form is what the preview, the snippets and the address follow.

import { writeAddress } from "./address.js";
import { applies } from "./builder-choices.js";
import { BuilderForm, isSwitch } from "./builder-form.js";
import { copyOnClick } from "./copy.js";
import { addressSetter } from "./follow.js";
import { ATTRIBUTES } from "./names.generated.js";
import { FOLDER, snippets } from "./snippets.js";

/** A change to one of these makes the preview read its number again. */
const READ_AGAIN = ["n", "piles", "view", "rules", "amounts", "grundy", "quiz"];

/** A worker made from a `data:` address has no origin, so it meets this server as a guest does. */
async function lacksCors() {
  const script = `${FOLDER}divisor-game.js`;
  const probe = `fetch(${JSON.stringify(script)},{cache:"no-store"}).then(()=>1,()=>0).then(postMessage)`;
  const guest = new Worker(`data:text/javascript,${encodeURIComponent(probe)}`);
  const { data: allowed } = await new Promise((heard) => guest.addEventListener("message", heard));
  guest.terminate();
  // Only a GET can be answered from the offline copy.
  return (
    !allowed && fetch(script, { method: "HEAD", cache: "no-store" }).then(Boolean, () => false)
  );
}

export class EmbedBuilder extends HTMLElement {
  async connectedCallback() {
    const [element, widget] = [this.querySelector("form"), this.querySelector("divisor-game")];
    if (!element || !widget) return;
    const { titles, seatings } = JSON.parse(this.dataset.facts ?? "");
    const form = new BuilderForm(element, seatings);
    const blocks = [...this.querySelectorAll("section")];
    const setAddress = addressSetter();
    const note = (id = "", on = false) =>
      this.querySelector(`#${id}`)?.toggleAttribute("hidden", !on);
    let cells = 0; // in the preview's table. Own rules have none until they are run.
    let refused = ""; // why the preview shows no game

    const write = () => {
      const { attributes } = form;
      const written = snippets(
        Object.entries(attributes),
        attributes.view === "table" ? cells || Math.min(Number(widget.n) || 30, 120) : 0,
        titles[attributes.lang ?? "en"],
      );
      const unread = widget.hasAttribute("rules") && widget.rules !== widget.getAttribute("rules");
      note("unread", unread);
      note("refused", Boolean(refused) && !unread);
      this.querySelector("#refused span")?.replaceChildren(refused);
      form.field("amounts").ariaInvalid = `${unread}`;
      for (const name of [
        "n",
        "rules",
        "amounts",
        "solution",
        "id",
        "piles",
        "quiz",
        "grundy",
        "bare",
      ])
        form.field(name).parentElement?.toggleAttribute("hidden", !applies(name, form.fields));
      for (const block of blocks) {
        const [code, text] = [block.querySelector("code"), written[block.dataset.snippet ?? ""]];
        if (code && code.textContent !== text) code.textContent = text ?? "";
        block.toggleAttribute("hidden", unread || Boolean(refused));
      }
    };
    const keep = (changed = [""]) => {
      if (changed.some((name) => READ_AGAIN.includes(name))) refused = "";
      write();
      setAddress(`?${writeAddress(form.typed)}${form.rulesCode ? `#code=${form.rulesCode}` : ""}`);
    };
    /** The reader may have chosen otherwise in the preview, so a field that has changed is set anew. */
    const preview = (changed = "") => {
      // Without a `solution`, the preview would open on the author's own last choice.
      const attributes = { solution: "own", ...form.attributes };
      for (const name of [...ATTRIBUTES, "lang"]) {
        const given = /** @type {Record<string, string>} */ (attributes)[name];
        const value = isSwitch(name) && given ? "" : given;
        if (name === changed) widget.toggleAttribute(name);
        if (value === undefined) widget.removeAttribute(name);
        else if (value !== widget.getAttribute(name)) widget.setAttribute(name, value);
      }
    };

    preview();
    await customElements.whenDefined("divisor-game");
    write();
    element.addEventListener("input", ({ target }) => {
      const { name } = /** @type {HTMLInputElement} */ (target);
      preview(name);
      keep([name]);
    });
    element.addEventListener("submit", (event) => event.preventDefault());
    widget.addEventListener("divisor-game-error", ({ detail }) => {
      if (detail.reason !== "runtime") refused = detail.message;
      write();
    });
    widget.addEventListener("divisor-game-site", ({ detail }) => {
      if ("cells" in detail) {
        cells = detail.cells;
        write();
      } else if ("chose" in detail && !detail.chose.game) {
        // A snippet has how the game is set up, and none of the moves that were tried in it.
        form.set(detail.chose);
        keep(Object.keys(detail.chose));
        // A trace of one example has no tabs, so the field is the way to choose another.
        if (widget.view !== "trace" || !detail.chose.solution) return;
        preview();
        form.field("solution").focus({ preventScroll: true });
      }
    });
    for (const block of blocks) {
      const button = block.querySelector("button");
      if (button) copyOnClick(button, () => block.querySelector("code")?.textContent ?? "");
      // What is copied next is another exercise.
      const renewId = () =>
        setTimeout(() => {
          form.renewId();
          write();
        });
      button?.addEventListener("click", renewId);
      block.addEventListener("copy", renewId);
    }
    note("no-cors", await lacksCors());
  }
}
