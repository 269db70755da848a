// A warning, for a view that holds work which it cannot save.

import { html, nothing } from "lit/html.js";
import type { Unsaved } from "../storage";
import { say } from "../words";

export function unsavedWarning(cause?: Unsaved): unknown {
  if (!cause) return nothing;
  const why = {
    blocked: say("Your work is not being saved, because this browser’s storage is blocked."),
    full: say("Your work is not being saved, because this browser’s storage is full."),
    newer: say(
      "Your work is not being saved, because a newer version of the game has drafts here.",
    ),
  };
  return html`<p class="unsaved small" role="alert">${why[cause]}</p>`;
}
