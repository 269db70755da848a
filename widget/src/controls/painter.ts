// Copies part of the widget onto a canvas, for "Save picture". It is a bundle of its own.
//
// Libraries for this load the page's markup as an SVG image, which a host's policy may forbid. Our
// drawings hold only boxes, words and simple shapes, so those are painted one by one.

type Pen = CanvasRenderingContext2D;
/** Where something on screen is, in px from the corner of the picture. */
type Locate = (onScreen: DOMRect) => DOMRect;

const WIDTH = 1600; // px of the file, unless the drawing itself is wider
const MARGIN = 14; // px, at the size that the widget has on screen
const LINE = 21;
const [MOST_AREA, LONGEST_SIDE] = [16e6, 16e3]; // px of a canvas that every browser allows
/** Controls, and words that speak of them. */
const LEFT_OUT = ".row, .link, .turn, .cover, .whole, .unseen, .asking .says, label";

/** A PNG of the `parts`. The first paragraph of the `caption` is bold. */
export async function paint(root: ShadowRoot, parts: string, caption: string[]) {
  // A picture that is giving way to the next is neither one nor the other.
  while (root.querySelector(".old")) await new Promise(requestAnimationFrame);
  for (const animation of root.getAnimations()) animation.finish();
  const card = root.querySelector<HTMLElement>(".card");
  const shown = [...root.querySelectorAll<HTMLElement>(parts)];
  const rolls = shown.map(unroll);
  const canvas = card && copy(card, shown, caption);
  for (const rollUp of rolls) rollUp();
  return canvas && new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
}

/** A part grows by as much as the reader would have to pan in it. It returns how to undo that. */
function unroll(part: HTMLElement): () => void {
  const box = part.querySelector("[data-pans]");
  if (!box) return () => {};
  const { scrollLeft, scrollTop } = box;
  Object.assign(part.style, {
    width: `${part.offsetWidth + box.scrollWidth - box.clientWidth}px`,
    height: `${part.offsetHeight + box.scrollHeight - box.clientHeight}px`,
  });
  return () => {
    Object.assign(part.style, { width: "", height: "" });
    box.scrollTo(scrollLeft, scrollTop);
  };
}

function copy(card: HTMLElement, shown: HTMLElement[], caption: string[]) {
  const canvas = document.createElement("canvas");
  const pen = canvas.getContext("2d");
  if (!pen || !shown[0]) return null;

  const zoom = card.getBoundingClientRect().width / card.offsetWidth; // of a slide, for example
  const [top, width] = [
    shown[0].getBoundingClientRect().y,
    Math.max(...shown.map((it) => it.offsetWidth)),
  ];
  /** Each part is centred in the picture. */
  const within = (part: HTMLElement): Locate => {
    const left = part.getBoundingClientRect().x - ((width - part.offsetWidth) / 2 + MARGIN) * zoom;
    return ({ x, y, width, height }) =>
      new DOMRect((x - left) / zoom, (y - top) / zoom + MARGIN, width / zoom, height / zoom);
  };
  const bottom = Math.max(...shown.map((it) => within(it)(it.getBoundingClientRect()).bottom));
  const { color, fontFamily } = getComputedStyle(card);
  const lines = caption.flatMap((paragraph, i) => {
    const font = `${i ? 400 : 700} 15px ${fontFamily}`;
    return wrapped(pen, font, paragraph, width).map((text) => ({ font, text }));
  });

  const [across, down] = [width + 2 * MARGIN, bottom + (lines.length + 1) * LINE];
  const scale = Math.min(
    Math.max(1, WIDTH / across),
    Math.sqrt(MOST_AREA / (across * down)),
    LONGEST_SIDE / Math.max(across, down),
  );
  canvas.width = Math.round(across * scale);
  canvas.height = down * scale;
  pen.fillStyle = paper(card);
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.scale(scale, scale);
  for (const part of shown) paintElement(pen, part, within(part));
  Object.assign(pen, { fillStyle: color, textAlign: "center" });
  for (const [i, { font, text }] of lines.entries()) {
    pen.font = font;
    pen.fillText(text, width / 2 + MARGIN, bottom + (i + 1.2) * LINE);
  }
  return canvas;
}

/** The card's own background may be transparent, or a gradient. */
function paper(card: HTMLElement): string {
  const probe = card.appendChild(document.createElement("i"));
  probe.style.color = "var(--paper)";
  const { color } = getComputedStyle(probe);
  probe.remove();
  return color;
}

/** Lines break at spaces, and anywhere in Chinese. */
function wrapped(pen: Pen, font: string, text: string, width: number): string[] {
  pen.font = font;
  const lines: string[] = [];
  for (const [word] of text.matchAll(/\s*(\p{sc=Han}\p{P}*|[^\s\p{sc=Han}]+)/gu)) {
    const fits = lines.length && pen.measureText(lines.at(-1) + word).width <= width;
    lines.push(fits ? lines.pop() + word : word.trim());
  }
  return lines;
}

function paintElement(pen: Pen, element: Element, locate: Locate): void {
  const style = getComputedStyle(element);
  if (element.matches(LEFT_OUT) || style.display === "none" || style.visibility === "hidden")
    return;
  pen.save();
  pen.globalAlpha *= Number(style.opacity);
  pen.font = `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
  if ("offsetWidth" in element) paintBox(pen, element as HTMLElement, style, locate);
  else paintShape(pen, element as SVGGraphicsElement, style, locate);
  for (const child of element.childNodes) {
    if (child.nodeType === Node.ELEMENT_NODE) paintElement(pen, child as Element, locate);
    else if (child.nodeType === Node.TEXT_NODE && "offsetWidth" in element)
      paintWords(pen, child as Text, style.color, locate);
  }
  pen.restore();
}

function paintBox(pen: Pen, element: HTMLElement, style: CSSStyleDeclaration, locate: Locate) {
  const { x, y, width, height } = locate(element.getBoundingClientRect());
  const border = Number.parseFloat(style.borderTopWidth);
  const [w, h] = [element.offsetWidth - border, element.offsetHeight - border];
  const corner = style.borderTopLeftRadius;
  const radius = Number.parseFloat(corner) * (corner.endsWith("%") ? w / 100 : 1);
  const outline = new Path2D();
  outline.roundRect(-w / 2, -h / 2, w, h, radius);
  pen.save();
  pen.translate(x + width / 2, y + height / 2);
  transform(pen, new DOMMatrix(style.transform));
  Object.assign(pen, { fillStyle: style.backgroundColor, strokeStyle: style.borderTopColor });
  pen.fill(outline);
  pen.lineWidth = border;
  pen.setLineDash(style.borderTopStyle === "dashed" ? [3, 3] : []);
  if (border) pen.stroke(outline);
  pen.restore();
}

/** Each character goes where the browser has put it, so lines break as they do on screen. */
function paintWords(pen: Pen, text: Text, color: string, locate: Locate): void {
  const range = new Range();
  pen.fillStyle = color;
  for (const { segment, index } of new Intl.Segmenter().segment(text.data)) {
    if (!segment.trim()) continue;
    range.setStart(text, index);
    range.setEnd(text, index + segment.length);
    const { x, y } = locate(range.getBoundingClientRect());
    pen.fillText(segment, x, y + pen.measureText(segment).fontBoundingBoxAscent);
  }
}

function paintShape(
  pen: Pen,
  shape: SVGGraphicsElement,
  style: CSSStyleDeclaration,
  locate: Locate,
) {
  const [picture, matrix] = [shape.ownerSVGElement, shape.getCTM()];
  if (!picture || !matrix) return;
  const { x, y } = locate(picture.getBoundingClientRect());
  const given = (name: string): number => Number(shape.getAttribute(name));
  const path = new Path2D(shape.getAttribute("d") ?? "");
  if (shape.matches("circle")) path.arc(given("cx"), given("cy"), given("r"), 0, 2 * Math.PI);
  if (shape.matches("rect"))
    path.roundRect(given("x"), given("y"), given("width"), given("height"), given("rx"));
  const unit = given("pathLength") ? (2 * Math.PI * given("r")) / given("pathLength") : 1;
  pen.save();
  pen.translate(x, y);
  transform(pen, matrix);
  pen.setLineDash(style.strokeDasharray.match(/[\d.]+/g)?.map((it) => Number(it) * unit) ?? []);
  Object.assign(pen, {
    fillStyle: style.fill,
    strokeStyle: style.stroke,
    lineWidth: Number.parseFloat(style.strokeWidth),
    lineCap: style.strokeLinecap,
    lineJoin: style.strokeLinejoin,
    textAlign: style.textAnchor === "middle" ? "center" : style.textAnchor,
  });
  if (style.fill !== "none") pen.fill(path);
  if (style.stroke !== "none") pen.stroke(path);
  if (shape.matches("text")) {
    const words = shape.textContent ?? "";
    const { fontBoundingBoxAscent: above, fontBoundingBoxDescent: below } = pen.measureText(words);
    pen.fillText(words, given("x"), given("y") + (above - below) / 2);
  }
  pen.restore();
}

const transform = (pen: Pen, { a, b, c, d, e, f }: DOMMatrix): void =>
  pen.transform(a, b, c, d, e, f);
