// The page around a widget, from which it takes its colours and its language.

export const SYSTEM_DARK = "(prefers-color-scheme: dark)";

export function* ancestors(element: Element): Generator<Element> {
  const parent = element.parentElement ?? (element.getRootNode() as Partial<ShadowRoot>).host;
  if (!parent) return;
  yield parent;
  yield* ancestors(parent);
}

/** Call `changed` whenever either may have changed, until `signal` aborts. */
export function watchSurroundings(host: Element, changed: () => void, signal: AbortSignal): void {
  const [around, document] = [[host, ...ancestors(host)], host.ownerDocument];
  const observer = new MutationObserver(changed);
  for (const element of around) observer.observe(element, { attributes: true });
  if (document.head) {
    observer.observe(document.head, { attributes: true, childList: true, subtree: true });
  }
  signal.addEventListener("abort", () => observer.disconnect());
  matchMedia(SYSTEM_DARK).addEventListener("change", changed, { signal });
  // A page may fade to its new colours, load them, or switch them with a checkbox and CSS alone.
  const settled = ({ type, target }: Event): void => {
    if (type !== "transitionend" || around.includes(target as Element)) changed();
  };
  for (const type of ["transitionend", "load", "change"]) {
    document.addEventListener(type, settled, { signal, capture: true, passive: true });
  }
}
