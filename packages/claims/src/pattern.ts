import { padded } from "./warm-up.ts";

const compiled = new Map<string, RegExp>();

/**
 * A case-insensitive expression that is cheap to start. A hook runs most expressions only a few times, so compiling them
 * is nearly all the cost, and lowering the text in place of the `i` flag halves it.
 */
class Pattern extends RegExp {
  #lowered: RegExp | undefined;

  // `test`, `replace` and `matchAll` all go through `exec`.
  override exec(text: string): RegExpExecArray | null {
    const subject = loweredOnce(text);
    this.#lowered ??= compile(this, subject);
    this.#lowered.lastIndex = this.lastIndex;
    const match = this.#lowered.exec(subject);
    this.lastIndex = this.#lowered.lastIndex;
    if (!match?.indices) return null;
    for (const [group, range] of match.indices.entries()) if (range) match[group] = text.slice(...range);
    return match;
  }
}

function compile({ source, flags }: RegExp, subject: string): RegExp {
  const known = compiled.get(`${flags}/${source}`);
  if (known) return known;
  const lowered = source.replace(/(?<!\\)[A-Z]/g, lowerCase);
  const expression = new RegExp(lowered, `${flags}d`);
  expression.test(padded(subject));
  compiled.set(`${flags}/${source}`, expression);
  return expression;
}

/** Keeps every offset: "İ" is the one letter that grows when it is lowered. */
function lowerCase(text: string): string {
  return text.replaceAll("İ", "i").toLowerCase();
}

let last = { text: "", lowered: "" };

/** Each match in a text is an `exec` of its own, so lowering it every time would take quadratic time. */
function loweredOnce(text: string): string {
  if (text !== last.text) last = { text, lowered: lowerCase(text) };
  return last.lowered;
}

/** Builds a case-insensitive expression from named parts. Letters outside ASCII are written in lower case. */
export function pattern(strings: TemplateStringsArray, ...parts: RegExp[]): RegExp {
  return new Pattern(String.raw(strings, ...parts.map((part) => `(?:${part.source})`)));
}

/** Any of the comma-separated phrases, as whole words. A phrase may use regular expression syntax. */
export const anyOf = phraseList("[\\w'-]");

/** `anyOf` for languages with accented or Cyrillic letters. */
export const anyWord = phraseList("[\\wÀ-ɏа-яё]");

function phraseList(letter: string) {
  return (strings: TemplateStringsArray, ...parts: RegExp[]): RegExp => {
    const raw = strings.raw.map((text) => text.replace(/,\s+/g, "|"));
    const phrases = String.raw({ raw }, ...parts.map((part) => `(?:${part.source})`));
    return new Pattern(`(?<!${letter})(?:${phrases})(?!${letter})`);
  };
}

/** The same expression, for `matchAll` and for replacing every match. */
export function everywhere(expression: RegExp): RegExp {
  return new Pattern(expression.source, "g");
}
