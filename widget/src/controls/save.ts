// "Save picture", and handing a file to the reader.

import { html, type TemplateResult } from "lit/html.js";
import type { Context, Game } from "../context";
import { URL } from "../globals";
import { importFile } from "../python/download";
import type { Message } from "../python/protocol.generated";
import { type LazyText, say, sentences, speakingAsNow, worded } from "../words";

export function saveFile(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** As in divisor-game-from-12-alice-wins-move-3-of-7.png. */
function pictureName(about: Game | Message, caption = ""): string {
  const rules = "ask" in about && !about.own && about.name !== "classic" ? about.name : "";
  const words = `divisor game ${rules} ${caption}`.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  return `${words.join("-").slice(0, 70)}.png`;
}

/**
 * It saves the `parts` as they are on screen, so it can tell no more than the screen does. The
 * caption is `lead` and then the rules of a game, or a problem's statement. Without either,
 * the button is off.
 */
export function saveButton(
  { root, signal, withRetry }: Context,
  about: Game | Message | undefined,
  parts: string,
  lead: LazyText,
  pause?: () => void,
): TemplateResult {
  const speak = speakingAsNow();
  const save = async ({ detail, currentTarget }: MouseEvent): Promise<void> => {
    if (!about || detail > 1) return;
    pause?.();
    const { paint } = await withRetry(() => importFile<typeof import("./painter")>(FILES.painter));
    const { move, ending } =
      "ask" in about ? await about.ask("outline", {}, { signal }) : { move: about, ending: "" };
    const caption = speak(() => {
      const rules = { move: worded(move), ending: worded(ending) };
      const inPiles = say("{move} Move in one pile only. {ending}", rules);
      // The board may have been drawn once more since the click, and the button with it.
      const { lead } = currentTarget as EventTarget & { lead: LazyText };
      return [lead(), root.querySelector(".piles") ? inPiles : sentences(rules.move, rules.ending)];
    });
    const picture = await paint(root, parts, caption);
    if (picture) saveFile(pictureName(about, caption[0]), picture);
  };
  return html`<button class="link save" aria-disabled=${!about} .lead=${lead} @click=${save}>${say("Save picture")}</button>`;
}
