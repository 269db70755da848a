// A reader's code in a link. The page hands its fragment to the widget as `game`, which is not public.

import type { Context } from "../context";
import { reportRefusal } from "../controls/box";
import { CopyLink } from "../controls/copy";
import { Latest } from "../latest";
import type { OwnRules, Preset, Refusal } from "../python/protocol.generated";
import { addressOf } from "../stage/links";
import { say } from "../words";

const MARK = "#code=";

export class SharedCode {
  /** Why the link could not be opened. */
  fault = "";
  readonly #copying: CopyLink;
  #written = "";
  #reading = new Latest();

  constructor(
    private context: Context,
    private view: "code" | "lab",
  ) {
    this.#copying = new CopyLink(context);
  }

  async read(): Promise<Preset | undefined> {
    const { ask, settings } = this.context;
    const terms = { signal: this.#reading.next() };
    this.fault = "";
    if (!settings.game.startsWith(MARK)) return undefined;
    return ask("read_code", { text: settings.game.slice(MARK.length) }, terms).catch(
      (refusal: Refusal) => {
        this.fault = refusal.message;
        reportRefusal(this.context, refusal);
        return undefined;
      },
    );
  }

  stop(): void {
    this.#reading.next();
  }

  button(code: OwnRules, settings: Record<string, string>): unknown {
    const {
      ask,
      settings: { quiz },
    } = this.context;
    const now = JSON.stringify([code, settings]);
    if (now !== this.#written) this.#copying.reset();
    this.#written = now;
    const write = async (): Promise<string> =>
      addressOf(this.view, { ...settings, quiz }) +
      MARK +
      (await ask("write_code", { code }, { signal: this.#reading.signal }));
    return this.#copying.button(code.source ? write : undefined);
  }

  field(): unknown {
    return this.#copying.field(say("Link to this code"));
  }
}
