// What a view is given, without a page around it.

/** `change("visible", false)` does what the widget does when it is scrolled away. */
export function fakeContext(settings) {
  const [changes, life, events] = [new EventTarget(), new AbortController(), []];
  const context = {
    settings,
    visible: true,
    signal: life.signal,
    keep: (_, fresh) => ({ ...fresh }),
    on: (name, listener) => changes.addEventListener(name, listener),
    emit: (type, detail) => events.push(detail.after ?? `${type} ${detail.winner}`),
    update() {},
    announce() {},
  };
  const change = (name, value) => {
    (name in context ? context : settings)[name] = value;
    changes.dispatchEvent(new Event(name));
  };
  return { context, change, events, end: () => life.abort() };
}
