/** A pattern that matches where any of the parts does, in any letter case. */
export const anyOf = (...parts: RegExp[]): RegExp => new RegExp(parts.map(({ source }) => source).join("|"), "i");
