/** Builds a case-insensitive expression from named parts. */
export function pattern(strings: TemplateStringsArray, ...parts: RegExp[]): RegExp {
  return new RegExp(String.raw(strings, ...parts.map((part) => `(?:${part.source})`)), "i");
}

/** Any of the comma-separated phrases, as whole words. A phrase may use regular expression syntax. */
export function anyOf(strings: TemplateStringsArray, ...parts: RegExp[]): RegExp {
  const phrases = pattern(strings, ...parts)
    .source.replaceAll("\\n", " ")
    .trim()
    .split(/,\s+/);
  return new RegExp(String.raw`(?<![\w'-])(?:${phrases.join("|")})(?![\w'-])`, "i");
}

/** The same expression, for `matchAll` and `replaceAll`. */
export function everywhere(expression: RegExp): RegExp {
  return new RegExp(expression.source, `${expression.flags}g`);
}
