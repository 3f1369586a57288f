import type { Declaration, ParsedFile } from "@crossexamine/ecosystems";

/** A function or a class. Lines count from 1. */
export interface Block extends Declaration {
  first: number;
  last: number;
}

/** Outer blocks come before those inside them. A file that could not be parsed has none. */
export function outlineOf(file: ParsedFile | undefined): Block[] {
  const blocks = (file?.declarations() ?? [])
    .filter(({ kind }) => kind === "function" || kind === "class")
    .map((declaration) => ({ ...declaration, first: declaration.lines[0], last: declaration.lines[1] }));
  // A named function that is also given to a variable is one block.
  return blocks.filter(({ kind, first, last }, index) => {
    const previous = blocks[index - 1];
    return previous?.kind !== kind || previous.first !== first || previous.last !== last;
  });
}

export const blocksAround = (outline: readonly Block[], line: number): Block[] =>
  outline.filter(({ first, last }) => first <= line && line <= last);
