// The builder on the "Embed" page. Its form is what the preview, the snippets and the address follow.

import { readAddress, SWITCHES, writeAddress } from "./address.js";
import { copyOnClick } from "./copy.js";
import { addressSetter } from "./follow.js";
import { FOLDER, snippets } from "./snippets.js";

const SAMPLE = "1-2-3"; // in the name of the rules whose amounts can be changed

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
    const chosen = () =>
      [...new FormData(form)]
        .filter(([name]) => name !== "amounts")
        .map(([name, value]) => [
          name,
          name === "rules" ? `${value}`.replace(SAMPLE, amounts) : `${value}`,
        ]);
    const usual = (name = "") => form.querySelector(`[name=${name}] option`)?.getAttribute("value");
    const words = JSON.parse(this.dataset.words ?? "");
    const setAddress = addressSetter();

    const write = () => {
      const settings = chosen().filter(([name, value]) => value !== usual(name));
      const cells = widget.shadowRoot?.querySelectorAll(".cell").length ?? 0;
      const written = snippets(settings, cells, words[field("lang").value || "en"]);
      const unread = widget.rules !== widget.getAttribute("rules");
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
      setAddress(`?${writeAddress(typed)}`);
    };
    /** The preview's own box may differ from its `n`. @param {unknown} [changed] */
    const show = (changed) => {
      for (const [name = "", value = ""] of chosen()) {
        const stale = widget.getAttribute(name) !== value || changed === field(name);
        if (stale && !SWITCHES.includes(name)) widget.setAttribute(name, value);
      }
      for (const name of SWITCHES) widget.toggleAttribute(name, field(name).checked);
      field("amounts").parentElement?.toggleAttribute(
        "hidden",
        !field("rules").value.includes(SAMPLE),
      );
    };
    const typedInPreview = (text = "") => {
      field("n").value = text;
      keep();
    };

    for (const [name, value] of readAddress(location.search)) {
      const input = field(name);
      if (SWITCHES.includes(name)) input.checked = true;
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
    widget.addEventListener("_typed", (event) =>
      typedInPreview(/** @type {CustomEvent} */ (event).detail),
    );
    widget.addEventListener("divisor-game-verdict", ({ detail }) => {
      if (widget.view === "lab" && document.activeElement === widget) typedInPreview(detail.n);
    });
    widget.addEventListener("_chose", (event) => {
      const { detail } = /** @type {CustomEvent} */ (event);
      event.preventDefault();
      field("rules").value = detail;
      if (detail.includes(SAMPLE)) field("amounts").value = field("amounts").defaultValue;
      show();
      keep();
    });
    // A table's cells come with Python's answer.
    if (widget.shadowRoot)
      new MutationObserver(() => widget.view === "table" && write()).observe(widget.shadowRoot, {
        childList: true,
        subtree: true,
      });
    for (const block of blocks) {
      const button = block.querySelector("button");
      if (button) copyOnClick(button, () => block.querySelector("code")?.textContent ?? "");
    }
    note("no-cors", await lacksCors());
  }
}
