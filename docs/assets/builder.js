// The builder on the "Embed" page: a form, a live widget, and the snippets that make it.

import { copyOnClick } from "./copy.js";

/** Where this site really is, whatever it was built for. */
const FOLDER = new URL("divisor-game/", import.meta.url).href;
const SWITCHES = ["autoplay", "quiz"];
const SAMPLE = "1-2-3"; // in the name of the rules whose amounts can be changed

/** @param {string} text */
const escaped = (text) => text.replace(/[&"<>]/g, (char) => `&#${char.charCodeAt(0)};`);

/**
 * @param {string[][]} settings
 * @param {number} height
 * @returns {Record<string, string>}
 */
function snippets(settings, height) {
  const attributes = settings
    .map(([name = "", value = ""]) =>
      SWITCHES.includes(name) ? ` ${name}` : ` ${name}="${escaped(value)}"`,
    )
    .join("");
  const frame = `${FOLDER}embed.html?${new URLSearchParams(settings)}`;
  return {
    script: `<script type="module" src="${FOLDER}divisor-game.js"></script>
<divisor-game${attributes} style="display:block;min-height:${height}px"></divisor-game>`,
    iframe: `<iframe src="${frame.replaceAll("&", "&amp;")}" title="Divisor Game"
  style="width:100%;height:${height}px;border:0" allow="clipboard-write"></iframe>`,
    mkdocs: `<divisor-game${attributes}></divisor-game>`,
  };
}

export class EmbedBuilder extends HTMLElement {
  connectedCallback() {
    const form = this.querySelector("form");
    const widget = this.querySelector("divisor-game");
    if (!form || !widget) return;
    const blocks = [...this.querySelectorAll("section")];
    const amounts = /** @type {HTMLInputElement} */ (form.querySelector("#amounts"));
    const listed = () =>
      amounts.value
        .trim()
        .split(/[\s,-]+/)
        .filter(Boolean)
        .join("-");
    const chosen = () =>
      [...new FormData(form)].map(([name, value]) => [
        name,
        name === "rules" ? String(value).replace(SAMPLE, listed) : String(value),
      ]);
    const usual = (name = "") => form.querySelector(`[name=${name}] option`)?.textContent;

    const write = () => {
      const settings = chosen().filter(([name, value]) => value !== usual(name));
      const written = snippets(settings, Math.ceil(widget.getBoundingClientRect().height));
      for (const block of blocks) {
        const code = block.querySelector("code");
        if (code) code.textContent = written[block.dataset.snippet ?? ""] ?? "";
      }
    };
    const show = () => {
      for (const [name = "", value = ""] of chosen()) {
        if (!SWITCHES.includes(name) && widget.getAttribute(name) !== value)
          widget.setAttribute(name, value);
      }
      for (const name of SWITCHES) widget.toggleAttribute(name, new FormData(form).has(name));
      amounts.parentElement?.toggleAttribute(
        "hidden",
        !String(new FormData(form).get("rules")).includes(SAMPLE),
      );
      write();
    };
    form.addEventListener("input", show);
    form.addEventListener("submit", (event) => event.preventDefault());
    new ResizeObserver(write).observe(widget);
    show();
    for (const block of blocks) {
      const button = block.querySelector("button");
      if (button) copyOnClick(button, () => block.querySelector("code")?.textContent ?? "");
    }
  }
}
