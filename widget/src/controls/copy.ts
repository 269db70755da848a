// "Copy link", and a field to copy it from where there is no clipboard, as in many frames.

import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Context } from "../context";
import type { Refusal } from "../python/protocol.generated";
import { say } from "../words";

export class CopyLink {
  #outcome?: { link: string; copied: boolean } | Refusal;

  constructor(private context: Context) {}

  /** What the link was to has changed. */
  reset(): void {
    this.#outcome = undefined;
  }

  async #copy(write: () => string | Promise<string>): Promise<void> {
    try {
      const link = await write();
      this.#outcome = { link, copied: false };
      await navigator.clipboard.writeText(link);
      this.#outcome = { link, copied: true };
      this.context.announce(() => say("Link copied."));
    } catch (error) {
      this.#outcome ??= error as Refusal;
    }
    this.context.update();
  }

  button(write?: () => string | Promise<string>): TemplateResult {
    const copied = this.#outcome && "link" in this.#outcome && this.#outcome.copied;
    return html`<button class="copy" aria-disabled=${!write} @click=${() => write && this.#copy(write)}>
      ${copied ? say("Copied") : say("Copy link")}</button>`;
  }

  field(label: string): unknown {
    const outcome = this.#outcome;
    if (outcome && "message" in outcome)
      return html`<p class="notice" role="alert">${outcome.message}</p>`;
    if (!outcome || outcome.copied) return nothing;
    return html`<input type="text" readonly aria-label=${label} .value=${outcome.link}
      @focus=${({ target }: Event) => (target as HTMLInputElement).select()} />`;
  }
}
