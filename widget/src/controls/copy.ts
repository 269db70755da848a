// "Copy link", and a field to copy it from where there is no clipboard, as in many frames.

import { html, nothing } from "lit/html.js";
import type { Context } from "../context";
import type { Refusal } from "../python/protocol.generated";
import { say, worded } from "../words";

export class CopyLink {
  /** Of the last press, with what the link was to. */
  #outcome?: { to: string } & ({ link: string; copied: boolean } | Refusal);

  constructor(private context: Context) {}

  async #copy(to: string, write: () => string | Promise<string>): Promise<void> {
    try {
      // No wait for a link that is ready: Safari allows copying only at the moment of a click.
      const written = write();
      const link = typeof written === "string" ? written : await written;
      this.#outcome = { to, link, copied: false };
      await navigator.clipboard.writeText(link);
      this.#outcome = { to, link, copied: true };
      this.context.announce(() => say("Link copied."));
    } catch (error) {
      if (!(error instanceof Error)) this.#outcome = { to, ...(error as Refusal) };
    }
    this.context.update();
  }

  /** The button, and then what follows a press. Without something to link `to`, it is off. */
  render(to: string, write: () => string | Promise<string>, label: string): [unknown, unknown] {
    const outcome = this.#outcome?.to === to ? this.#outcome : undefined;
    const copied = outcome && "link" in outcome && outcome.copied;
    const button = html`<button class="copy" aria-disabled=${!to} @click=${() => to && this.#copy(to, write)}>
      ${copied ? say("Copied") : say("Copy link")}</button>`;
    if (!outcome || copied) return [button, nothing];
    if ("message" in outcome)
      return [button, html`<p class="notice" role="alert">${worded(outcome.message)}</p>`];
    return [
      button,
      html`<input type="text" readonly aria-label=${label} .value=${outcome.link}
        @focus=${({ target }: Event) => (target as HTMLInputElement).select()} />`,
    ];
  }
}
