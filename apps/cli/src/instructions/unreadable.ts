import { InputError } from "@crossexamine/core";

/** One error for all the instruction files that were left out. It is thrown after the other results are shown. */
export function unreadableError(errors: readonly InputError[]): InputError | undefined {
  if (errors.length === 0) return undefined;
  const remedies = new Set(errors.map(({ remedy }) => remedy));
  return new InputError(errors.map(({ message }) => message).join("; "), [...remedies].join(" "));
}
