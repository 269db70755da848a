// A host cannot see which of our controls is in use, so its own shortcuts and gestures would fire.

export function keepKeysInside(card: HTMLElement): void {
  const keep = (event: KeyboardEvent): void => {
    const ourEscape =
      (event.target as Element).closest(".editor") || card.querySelector(":popover-open");
    // A host's dialog traps Tab, and closes on Escape.
    const forHost = event.key === "Tab" || (event.key === "Escape" && !ourEscape);
    // AltGr and a Mac's Option type characters.
    const chord = event.metaKey || (event.ctrlKey && !event.altKey);
    if (!forHost && !chord) event.stopPropagation();
  };
  for (const type of ["keydown", "keypress", "keyup"] as const) card.addEventListener(type, keep);
}

/** A slide deck would take a drag along the trail, a slider or some code for a swipe. */
export function keepSwipesInside(card: HTMLElement): void {
  const keep = (event: Event): void => {
    const byFinger = (event as PointerEvent).pointerType !== "mouse";
    if (byFinger && (event.target as Element).closest(".track, input, .editor"))
      event.stopPropagation();
  };
  for (const type of ["pointerdown", "pointermove", "touchstart", "touchmove"])
    card.addEventListener(type, keep, { passive: true });
}
