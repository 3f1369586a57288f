import type { Document, Token } from "../markdown/document.ts";

const importWord = /^\(?@((?:~|\.{1,2})?[\p{L}\p{N}_./-]*[\p{L}\p{N}_])[).,;:!?]*$/u;

/** The target of a word such as `@docs/style.md`. Handles and package names have the same shape. */
export const importIn = ({ type, value }: Token): string | undefined =>
  type === "word" ? importWord.exec(value)?.[1] : undefined;

export const importsOf = ({ blocks }: Document): string[] =>
  blocks.flatMap((block) => (block.type === "passage" ? block.tokens.flatMap((token) => importIn(token) ?? []) : []));
