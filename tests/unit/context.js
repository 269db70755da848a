// What a view is given, without a page around it.

import { Memory } from "../../widget/src/element/memory";

/** The tags of one page, each with these attributes. */
export function fakeTags(...all) {
  const tags = all.map(({ id = "", ...attributes }) => ({
    id,
    getAttribute: (name) => attributes[name] ?? null,
    hasAttribute: (name) => name in attributes,
    getRootNode: () => ({ querySelectorAll: () => tags }),
  }));
  return tags;
}

/** A seeded function that picks one of some choices. */
export function picker(seed) {
  let state = seed + 1;
  return (choices) => {
    state = (state * 48271) % 2147483647;
    return choices[(state >> 4) % choices.length];
  };
}

/** `change("visible", false)` does what the widget does when it is scrolled away. */
export function fakeContext(settings, memory = new Memory("", "")) {
  const [changes, life, events] = [new EventTarget(), new AbortController(), []];
  const { signal } = life;
  const context = {
    settings,
    visible: true,
    signal,
    savedState: memory.savedState,
    pageState: memory.pageState,
    on: (name, listener) => changes.addEventListener(name, listener, { signal }),
    emit: (type, detail) => events.push(detail.after ?? `${type} ${detail.winner}`),
    update() {},
    announce() {},
    tellSite() {},
  };
  const change = (name, value) => {
    (name in context ? context : settings)[name] = value;
    changes.dispatchEvent(new Event(name));
  };
  return { context, change, events, end: () => life.abort() };
}
