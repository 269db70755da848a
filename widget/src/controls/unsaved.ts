// A warning, for a view that holds work which it cannot save.

import { html, nothing } from "lit/html.js";
import { type Unsaved, whyUnsaved } from "../storage";

export const unsavedWarning = (cause?: Unsaved): unknown =>
  cause ? html`<p class="unsaved small" role="alert">${whyUnsaved(cause)}</p>` : nothing;
