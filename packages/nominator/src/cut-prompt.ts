import type { Tokens } from "./transport.ts";

/** Tokenizers split a text into about these pieces first, and no token spans two of them. */
const piece = /[^\s\p{L}\p{N}]?[\p{L}\p{M}]+|\p{N}{1,3}|[^\s\p{L}\p{N}]+/gu;
/** Leaves room for the tokenizers that split a little less. */
const margin = 0.85;
/** No server cuts a prompt to less than this, so a smaller count says only that the server counts badly. */
const smallestWindow = 2000;

/** Some versions of Ollama cut a prompt to the very size of the window, which can hide in the estimate's margin. */
const isSizeOfWindow = (count: number) => count >= smallestWindow && Number.isInteger(Math.log2(count));

const fewestTokensIn = (text: string): number => Math.floor((text.match(piece)?.length ?? 0) * margin);

/**
 * Whether the model saw less than it was sent. Ollama cuts a prompt that outgrows its window, or drops the oldest
 * messages and so the task itself, and only its count of tokens shows that. `added` is the text that is new in this
 * request, and `before` is the count for the request before it.
 */
export function wasCut(tokens: Tokens | undefined, added: string, before: Tokens | undefined): boolean {
  if (!tokens?.input) return false;
  if (!tokens.isAllItRead) return tokens.input >= smallestWindow && tokens.input < fewestTokensIn(added);
  return isSizeOfWindow(tokens.input) || tokens.input < (before?.input ?? 0) + fewestTokensIn(added);
}
