// Keys in a text field.

/** Not the Enter that ends an input method's composition, which Safari marks only by its code. */
export const isEnter = ({ key, isComposing, keyCode }: KeyboardEvent): boolean =>
  key === "Enter" && !isComposing && keyCode !== 229;
