/** Builds a case-insensitive expression from named parts. */
export function pattern(strings: TemplateStringsArray, ...parts: RegExp[]): RegExp {
  return new RegExp(String.raw(strings, ...parts.map((part) => `(?:${part.source})`)), "i");
}

/** Any of the comma-separated phrases, as whole words. A phrase may use regular expression syntax. */
export const anyOf = phraseList("[\\w'-]");

/** `anyOf` for languages with accented or Cyrillic letters. */
export const anyWord = phraseList("[\\wÀ-ɏа-яё]");

function phraseList(letter: string) {
  return (strings: TemplateStringsArray, ...parts: RegExp[]): RegExp => {
    const raw = strings.raw.map((text) => text.replace(/,\s+/g, "|"));
    const phrases = String.raw({ raw }, ...parts.map((part) => `(?:${part.source})`));
    return new RegExp(`(?<!${letter})(?:${phrases})(?!${letter})`, "i");
  };
}

/** The same expression, for `matchAll` and for replacing every match. */
export function everywhere(expression: RegExp): RegExp {
  return new RegExp(expression.source, `${expression.flags}g`);
}
