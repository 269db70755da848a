// A reader's code in a link. The widget is given the link, or its fragment, as `game`.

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
    const [, text] = settings.game.split(MARK);
    if (text === undefined) return undefined;
    return ask("read_code", { text: text.trim() }, terms).catch((refusal: Refusal) => {
      this.fault = refusal.message;
      reportRefusal(this.context, refusal);
      return undefined;
    });
  }

  stop(): void {
    this.#reading.next();
  }

  button(code: OwnRules, settings: Record<string, string>): unknown {
    const {
      ask,
      settings: { quiz },
    } = this.context;
    const now = JSON.stringify([code, settings, this.context.lang]);
    if (now !== this.#written) this.#copying.reset();
    this.#written = now;
    const write = async (): Promise<string> =>
      addressOf(this.context, this.view, { ...settings, quiz }) +
      MARK +
      (await ask("write_code", { code }, { signal: this.#reading.signal }));
    return this.#copying.button(code.source ? write : undefined);
  }

  field(): unknown {
    return this.#copying.field(say("Link to this code"));
  }
}
