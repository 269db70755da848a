// The draft that is in an editor: each edit is saved, and a reset can be undone.

import type { Drafts } from "./drafts";
import { type DraftKey, isSame } from "./records";

interface Hooks {
  /** The reader has changed the text in this editor. */
  edited(): void;
  /** Whether the view has put this text into another draft, and opened that. */
  belongsElsewhere?(text: string, added: string): boolean;
}

export class OpenDraft {
  key: DraftKey = { task: "", name: "" };
  /** Nothing while it is on its way. */
  starter?: string;
  /** What the draft was before the reader emptied it, perhaps to make room for a paste. */
  #emptied?: string;

  constructor(
    private drafts: Drafts,
    private hooks: Hooks,
  ) {}

  get text(): string {
    return this.drafts.get(this.key).text ?? this.starter ?? "";
  }

  /** Until then there is nothing to edit. The reader's own text never waits for its starter. */
  get hasArrived(): boolean {
    return this.starter !== undefined || this.isEdited;
  }

  get isEdited(): boolean {
    return (this.drafts.get(this.key).text ?? this.starter) !== this.starter;
  }

  /** What "Undo reset" would bring back. */
  get beforeReset(): string | undefined {
    return this.isEdited ? undefined : this.drafts.get(this.key).beforeReset;
  }

  get canReset(): boolean {
    return this.isEdited ? this.starter !== undefined : this.beforeReset !== undefined;
  }

  /** Each key has a draft of its own, so opening one overwrites nothing. */
  open(key: DraftKey, starter?: string): void {
    if (!isSame(key, this.key)) this.#emptied = undefined;
    [this.key, this.starter] = [key, starter];
  }

  type(text: string, added: string): void {
    const [{ key, drafts }, emptied] = [this, this.#emptied];
    if (this.hooks.belongsElsewhere?.(text, added)) {
      if (emptied) drafts.set(key, { text: emptied });
      return;
    }
    this.#emptied = text.trim() ? undefined : (emptied ?? this.text);
    drafts.set(key, { text });
    this.hooks.edited();
  }

  /** Or undo the last reset. */
  reset(): void {
    const { key, text, beforeReset, isEdited } = this;
    if (!this.canReset) return;
    this.drafts.set(key, isEdited ? { text: undefined, beforeReset: text } : { text: beforeReset });
    this.hooks.edited();
  }
}
