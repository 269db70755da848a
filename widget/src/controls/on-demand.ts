// A view that most pages do not show, and that is fetched when one does.

import modulesOfThisScript from "bundler:shared-modules";
import { html } from "lit/html.js";
import type { View as Name } from "../attributes.generated";
import type { View, ViewModule } from "../context";
import { BARE, HEIGHTS } from "../links/names.generated.js";
import { importFile } from "../python/download";
import { USUAL_TRACED } from "../python/protocol.generated";

type Views = Partial<Record<Name, ViewModule>>;

type Factory = (require: (name: string) => unknown) => Views;

let views: Views | undefined;

/** Its file has no copy of what this script holds, such as the page's Python. See bundle.mjs. */
async function load(): Promise<void> {
  const { default: make } = await importFile<{ default: Factory }>(FILES.views);
  views ??= make((name) => modulesOfThisScript[name]);
}

export const onDemand = (name: Name): ViewModule => ({
  defaults: name === "trace" ? { n: USUAL_TRACED, speed: 1 } : {}, // a tag has them before its file comes
  create(context): View {
    let view = views?.[name]?.create(context);
    // It does not wait for the widget to come near, so that a printed page has it.
    if (!view)
      void context.withRetry(load).then(() => {
        view = views?.[name]?.create(context);
        context.update();
      });
    const [wide, narrow] = name === "trace" && context.settings.bare ? BARE.trace : HEIGHTS[name];
    const room = html`<div class="coming" .style=${`--wide:${wide}px;--narrow:${narrow}px`}></div>`;
    return {
      render: () => view?.render() ?? room,
      painted: () => view?.painted?.(),
      hasWork: () => Boolean(view?.hasWork?.()),
    };
  },
});
