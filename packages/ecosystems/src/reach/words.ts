/** `a/b/c`, `b/c` and `c`. */
export const endingsOf = (path: string): string[] => path.split("/").map((_, at, parts) => parts.slice(at).join("/"));

export const withoutExtension = (path: string): string => path.replace(/\.\w+$/, "");

/** The words in the strings of a text. Every stretch between two quotes is taken, so an odd quote loses none. */
export const wordsInStrings = (text: string): string[] =>
  [...text.matchAll(/["'`]([^"'`\n]{1,300})(?=["'`])/g)].flatMap(([, inner = ""]) =>
    inner.includes(" ") ? inner.split(" ").filter((word) => /[./]/.test(word)) : inner,
  );
