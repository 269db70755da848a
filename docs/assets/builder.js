// The builder on the "Embed" page: a form, a live widget, and the snippets that make it.

import { copyOnClick } from "./copy.js";

/** Where this site really is, whatever it was built for. */
const FOLDER = new URL("divisor-game/", import.meta.url).href;

/** @param {string} text */
const escaped = (text) => text.replace(/[&"<>]/g, (char) => `&#${char.charCodeAt(0)};`);

/**
 * @param {string[][]} settings
 * @param {number} height
 * @returns {Record<string, string>}
 */
function snippets(settings, height) {
  const attributes = settings
    .map(([name, value = ""]) =>
      name === "autoplay" ? " autoplay" : ` ${name}="${escaped(value)}"`,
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
    const chosen = () => [...new FormData(form)].map(([name, value]) => [name, String(value)]);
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
        if (name !== "autoplay" && widget.getAttribute(name) !== value)
          widget.setAttribute(name, value);
      }
      widget.toggleAttribute("autoplay", new FormData(form).has("autoplay"));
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
