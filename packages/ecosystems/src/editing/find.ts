import { InputError } from "@crossexamine/core";
import type { Code, Editing } from "../contract/editing.ts";
import { ecosystemOf } from "../files/kinds.ts";
import { loadParser, whyNotParsed } from "../syntax/load.ts";

/** One language's `Editing`, with its parser loaded. */
export interface Editor extends Editing {
  /** It throws for a file in another language. */
  parse(path: string, text: string): Code;
}

/** Loads the editor for this file's language, if that has one. A parser that cannot be loaded is an `InputError`. */
export async function editorFor(path: string): Promise<Editor | undefined> {
  const editing = await ecosystemOf(path)?.editing?.();
  if (!editing) return undefined;
  const fault = await whyNotParsed(path);
  if (fault !== undefined) {
    throw new InputError(
      `Changing ${path} needs the native parser ast-grep, which could not be loaded: ${fault}`,
      "Install Crossexamine again with its optional dependencies, on a platform that ast-grep supports.",
    );
  }
  const parser = await loadParser([path]);
  return {
    ...editing,
    parse(other, text) {
      const file = parser(other, text);
      if (file) return editing.read(file);
      throw new InputError(`${other} is not in the language of ${path}`, "Keep to the files of one language.");
    },
  };
}
