// The line of code that is running stays in sight.

export function keepRunningLineInSight(root: ShadowRoot, scroller: string): void {
  const line = root.querySelector<HTMLElement>(".running, .at-fault");
  const box = line?.closest<HTMLElement>(scroller);
  if (!line || !box) return;
  const [{ top, bottom, height }, seen] = [
    line.getBoundingClientRect(),
    box.getBoundingClientRect(),
  ];
  if (top < seen.top || bottom > seen.bottom)
    box.scrollTop += top - seen.top - (seen.height - height) / 2;
}
