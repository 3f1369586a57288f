/** JSON leaves these raw, and some terminals obey them. */
const rawControls = /[\u007F-\u009F\u2028\u2029\u202A-\u202E\u2066-\u2069]/g;

const escaped = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;

/** JSON that is safe to print, ending in a newline. With an `indent` of 0 it is one line. */
export const printableJson = (document: object, indent = 2): string =>
  `${JSON.stringify(document, undefined, indent).replace(rawControls, escaped)}\n`;
