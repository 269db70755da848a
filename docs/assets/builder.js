// The builder on the "Embed" page. Its form is what the preview, the snippets and the address follow.

import { readAddress, readTag, writeAddress } from "./address.js";
import { copyOnClick } from "./copy.js";
import { addressSetter } from "./follow.js";
import { SWITCHES } from "./names.generated.js";
import { FOLDER, snippets } from "./snippets.js";

const SAMPLE = "1-2-3"; // in the name of the rules whose amounts can be changed
const OWN = "own"; // the rules that came from the lab, in the address's fragment
const isSwitch = (name = "") => SWITCHES.some((it) => it === name);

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
    const form = this.querySelector("form");
    const widget = this.querySelector("divisor-game");
    if (!form || !widget) return;
    const blocks = [...this.querySelectorAll("section")];
    const field = (name = "") => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));
    const note = (id = "", on = false) =>
      this.querySelector(`#${id}`)?.toggleAttribute("hidden", !on);
    const amounts = () =>
      field("amounts")
        .value.split(/[\s,-]+/)
        .filter(Boolean)
        .join("-");
    const { rulesCode } = readTag({ game: location.hash });
    const labLink = `${FOLDER}embed.html?view=lab#code=${rulesCode}`;
    if (rulesCode) field("rules").prepend(new Option("your own", OWN, true, true));
    field("id").value = `exercise-${Math.random().toString(36).slice(2, 6)}`;
    /** Whether a field means anything with the view and the rules that are chosen. */
    const applies = (name = "") => {
      const view = field("view").value;
      if (name === "id") return ["code", "lab"].includes(view);
      if (name === "piles") return ["watch", "verdict", "play"].includes(view);
      if (name === "grundy") return view === "table";
      return name !== "amounts" || field("rules").value.includes(SAMPLE);
    };
    const hasPiles = () => applies("piles") && field("piles").value.trim() !== "";
    const chosen = () =>
      [...new FormData(form)]
        .filter(
          ([name]) => applies(name) && !["amounts", hasPiles() ? "n" : "piles"].includes(name),
        )
        .map(([name, value]) => {
          if (name !== "rules") return [name, `${value}`];
          return value === OWN ? ["game", labLink] : [name, `${value}`.replace(SAMPLE, amounts)];
        });
    /** A lab link would bring its own view, and a checker without `rules` offers every problem. */
    const isUsual = (name = "", value = "") => {
      if (name === "view" && field("rules").value === OWN) return false;
      if (name === "rules") return value === "classic" && field("view").value !== "code";
      return value === (name === "id" ? "" : field(name)?.querySelector("option")?.value);
    };
    let cells = 0; // in the preview's table. Own rules have none until they are run.
    const words = JSON.parse(this.dataset.words ?? "");
    const setAddress = addressSetter();

    const write = () => {
      const settings = chosen().filter(([name, value]) => !isUsual(name, value));
      const written = snippets(
        settings,
        field("view").value === "table" ? cells || Math.min(Number(widget.n) || 30, 120) : 0,
        words[field("lang").value || "en"],
      );
      const unread = widget.hasAttribute("rules") && widget.rules !== widget.getAttribute("rules");
      note("unread", unread);
      field("amounts").ariaInvalid = `${unread}`;
      for (const block of blocks) {
        const [code, text] = [block.querySelector("code"), written[block.dataset.snippet ?? ""]];
        if (code && code.textContent !== text) code.textContent = text ?? "";
        block.querySelector("button")?.toggleAttribute("disabled", unread);
      }
    };
    const keep = () => {
      write();
      const typed = [...new FormData(form)].map(([name, value]) => [
        name,
        `${value}`.slice(0, 6000),
      ]);
      setAddress(`?${writeAddress(typed)}${rulesCode ? `#code=${rulesCode}` : ""}`);
    };
    const showFields = () => {
      for (const name of ["amounts", "id", "piles", "grundy"])
        field(name).parentElement?.toggleAttribute("hidden", !applies(name));
    };
    /** The preview's own box may differ from its `n`. @param {unknown} [changed] */
    const show = (changed) => {
      widget.removeAttribute(field("rules").value === OWN ? "rules" : "game");
      if (!hasPiles()) widget.removeAttribute("piles");
      for (const [name = "", value = ""] of chosen().filter(([name]) => name !== "id")) {
        const stale = widget.getAttribute(name) !== value || changed === field(name);
        if (stale && !isSwitch(name)) widget.setAttribute(name, value);
      }
      for (const name of SWITCHES)
        widget.toggleAttribute(name, applies(name) && field(name).checked);
      showFields();
    };

    const query = readAddress(location.search);
    // A list of amounts from the lab is one choice and a field here.
    const [listed] = /(?<=^take-)[\d-]*\d/.exec(query.get("rules") ?? "") ?? [];
    if (listed && !query.has("amounts")) {
      query.set("amounts", listed.replaceAll("-", " "));
      query.set("rules", query.get("rules")?.replace(listed, SAMPLE) ?? "");
    }
    for (const [name, value] of query) {
      const input = field(name);
      if (isSwitch(name)) input.checked = true;
      else if (input?.type === "text" || input?.querySelector(`[value="${CSS.escape(value)}"]`))
        input.value = value;
    }
    show();
    await customElements.whenDefined("divisor-game");
    write();
    form.addEventListener("input", ({ target }) => {
      show(target);
      keep();
    });
    form.addEventListener("submit", (event) => event.preventDefault());
    widget.addEventListener("divisor-game-site", ({ detail }) => {
      if ("cells" in detail) {
        cells = detail.cells;
        write();
      }
      if (!("chose" in detail)) return;
      const { n, piles, rules } = detail.chose;
      if (piles !== undefined) field("piles").value = piles;
      if (n !== undefined) field("n").value = n;
      if (rules) field("rules").value = rules;
      if (rules?.includes(SAMPLE)) field("amounts").value = field("amounts").defaultValue;
      showFields();
      keep();
    });
    for (const block of blocks) {
      const button = block.querySelector("button");
      if (button) copyOnClick(button, () => block.querySelector("code")?.textContent ?? "");
    }
    note("no-cors", await lacksCors());
  }
}
