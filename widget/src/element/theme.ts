// Whether the page around a widget is dark.

const SYSTEM = "(prefers-color-scheme: dark)";
const SWITCHES = ["class", "data-theme", "data-bs-theme", "data-color-mode", "data-mode"];

function* ancestors(element: Element): Generator<Element> {
  const parent = element.parentElement ?? (element.getRootNode() as Partial<ShadowRoot>).host;
  if (!parent) return;
  yield parent;
  yield* ancestors(parent);
}

let paint: CanvasRenderingContext2D | null | undefined;

/** From 0 to 255, or nothing for a colour that mostly shows what is behind it. */
function brightness(colour: string): number | undefined {
  let channels = /^rgba?\((.*)\)/.exec(colour)?.[1]?.split(",").map(Number);
  if (!channels) {
    // A canvas converts oklch() and the like.
    paint ??= document.createElement("canvas").getContext("2d", { willReadFrequently: true });
    if (!paint) return undefined;
    paint.clearRect(0, 0, 1, 1);
    paint.fillStyle = colour;
    paint.fillRect(0, 0, 1, 1);
    channels = [...paint.getImageData(0, 0, 1, 1).data].map((c, i) => (i < 3 ? c : c / 255));
  }
  const [red = 0, green = 0, blue = 0, alpha = 1] = channels;
  return alpha < 0.5 ? undefined : 0.3 * red + 0.59 * green + 0.11 * blue;
}

export function hostIsDark(host: Element): boolean {
  const around = [...ancestors(host)];
  for (const element of around) {
    const background = brightness(getComputedStyle(element).backgroundColor);
    if (background !== undefined) return background < 128;
  }
  for (const element of around) {
    const declared = SWITCHES.flatMap((name) => element.getAttribute(name)?.split(" ") ?? []);
    declared.push(getComputedStyle(element).colorScheme);
    const scheme = declared.find((word) => word === "dark" || word === "light");
    if (scheme) return scheme === "dark";
  }
  return matchMedia(SYSTEM).matches;
}

/** Call `changed` whenever the answer may have changed, until `signal` aborts. */
export function watchHostTheme(host: Element, changed: () => void, signal: AbortSignal): void {
  const around = [...ancestors(host)];
  const observer = new MutationObserver(changed);
  for (const element of around) observer.observe(element, { attributes: true });
  if (document.head) {
    observer.observe(document.head, { attributes: true, childList: true, subtree: true });
  }
  signal.addEventListener("abort", () => observer.disconnect());
  matchMedia(SYSTEM).addEventListener("change", changed, { signal });
  // A page may fade to its new colours, load them, or switch them with a checkbox and CSS alone.
  const settled = ({ type, target }: Event): void => {
    if (type !== "transitionend" || around.includes(target as Element)) changed();
  };
  for (const type of ["transitionend", "load", "change"]) {
    document.addEventListener(type, settled, { signal, capture: true, passive: true });
  }
}
