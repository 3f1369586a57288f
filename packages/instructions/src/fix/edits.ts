import { formatPatch, structuredPatch } from "diff";
import * as z from "zod/mini";

/** New text for one line of an instruction file. An edit has no way to create, rename or change the mode of a file. */
export const Edit = z.object({
  file: z.string(),
  line: z.int(),
  /** Null deletes the line. */
  text: z.nullable(z.string()),
});
export type Edit = z.infer<typeof Edit>;

const lineAndEnding = /([^\r\n]*)(\r\n|\r|\n|)/g;

/** Every line keeps its own ending. */
export function edited(text: string, edits: readonly Edit[]): string {
  let line = 0;
  return text.replace(lineAndEnding, (whole, _content, ending: string) => {
    line++;
    const edit = edits.find((each) => each.line === line);
    if (!edit) return whole;
    return edit.text === null ? "" : edit.text + ending;
  });
}

/** A unified diff of one file, as `git apply` reads it. */
export function diffOf(file: string, before: string, after: string): string {
  const patch = structuredPatch(`a/${file}`, `b/${file}`, before, after, undefined, undefined, { context: 2 });
  return formatPatch(patch).replace(/^=+\n/, "");
}
