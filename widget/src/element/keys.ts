// A host cannot see which of our controls has the focus, so its one-key shortcuts would fire.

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
