const sheets = new Map<string, CSSStyleSheet>();

/** A constructed style sheet, which needs no `style-src` in the host's policy. */
export function sheet(css: string): CSSStyleSheet {
  const made = sheets.get(css) ?? new CSSStyleSheet();
  if (!sheets.has(css)) made.replaceSync(css);
  sheets.set(css, made);
  return made;
}
