// Arithmetic on colours, with contrast as WCAG defines it.

/** Red, green and blue from 0 to 255, then opacity from 0 to 1. */
export type Colour = number[];

export const BLACK: Colour = [0, 0, 0, 1];
export const WHITE: Colour = [255, 255, 255, 1];
const LEGIBLE = 4.5;

let paint: CanvasRenderingContext2D | null | undefined;

/** From a computed style. */
export function parse(computed: string): Colour {
  const channels = /^rgba?\((.*)\)/.exec(computed)?.[1]?.split(",").map(Number);
  if (channels) return [...channels, 1].slice(0, 4);
  // A canvas converts oklch() and the like.
  paint ??= document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  if (!paint || !computed) return [0, 0, 0, 0];
  paint.clearRect(0, 0, 1, 1);
  paint.fillStyle = computed;
  paint.fillRect(0, 0, 1, 1);
  return [...paint.getImageData(0, 0, 1, 1).data].map((c, i) => (i < 3 ? c : c / 255));
}

export const opacity = (colour: Colour): number => colour[3] ?? 1;

/** `share` of `colour`, laid on an opaque `ground`. */
export const over = (colour: Colour, ground: Colour, share = opacity(colour)): Colour =>
  ground.map((c, i) => (i < 3 ? Math.round(c + ((colour[i] ?? c) - c) * share) : 1));

function luminance(colour: Colour): number {
  const [red = 0, green = 0, blue = 0] = colour.map((c) =>
    c < 11 ? c / 3295 : ((c / 255 + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function contrast(a: Colour, b: Colour): number {
  const ratio = (luminance(a) + 0.05) / (luminance(b) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

export const isDark = (colour: Colour): boolean =>
  contrast(colour, WHITE) > contrast(colour, BLACK);

/** `colour`, made as little darker or lighter as lets it be read on `ground` and a `tint` of itself. */
export function legible(colour: Colour, ground: Colour, tint = 0.1): Colour {
  const extreme = isDark(ground) ? WHITE : BLACK;
  for (let share = 0; share < 1; share += 0.04) {
    const tried = over(extreme, over(colour, ground), share);
    if (contrast(tried, over(tried, ground, tint)) >= LEGIBLE) return tried;
  }
  return extreme;
}
