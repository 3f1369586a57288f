import { escapeRegExp } from "@crossexamine/core/internal";

/** The source of an expression that matches a name, but not as part of a longer one. */
export const wholeName = (name: string): string => `(?<![\\w$])${escapeRegExp(name)}(?![\\w$])`;

export const countOf = (pattern: string, text: string): number => text.match(new RegExp(pattern, "g"))?.length ?? 0;
