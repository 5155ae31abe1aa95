/**
 * For an input whose text the browser must take as typed. `autoCorrect` is spelt so to be set as
 * an attribute: the property `autocorrect` is a boolean, to which "off" means true.
 */
export const VERBATIM = {
  autoCorrect: "off",
  autocapitalize: "none",
  spellcheck: false,
  translate: false,
} as const;
