// The line of code that is running: it stays in sight, and its values never cover it.

export function keepRunningLineClear(root: ShadowRoot, scroller: string): void {
  const line = root.querySelector<HTMLElement>(".running");
  const box = line?.closest<HTMLElement>(scroller);
  if (!line || !box) return;
  const text = new Range();
  text.selectNodeContents(line);
  const [end, { right, top, bottom }] = [
    [...text.getClientRects()].at(-1),
    line.getBoundingClientRect(),
  ];
  const needed = Number.parseFloat(getComputedStyle(line, "::after").width) + 12;
  line.classList.toggle("crowded", right - (end?.right ?? 0) < needed);
  const seen = box.getBoundingClientRect();
  if (top < seen.top || bottom + 18 * Number(Boolean(line.nextElementSibling)) > seen.bottom)
    box.scrollTop += top - seen.top - seen.height / 2 + 10;
}
