import { statSync } from "node:fs";
import { InputError } from "@crossexamine/core";
import { openLedger } from "@crossexamine/ledger";
import { readUserSettings } from "@crossexamine/settings";
import { DiskError, openStateFolder } from "@crossexamine/watchdog";
import * as z from "zod/mini";
import manifest from "../../package.json" with { type: "json" };
import type { ExamineOptions } from "./options.ts";

/** What was found in a transcript as it was at `modifiedAt`. The Cases themselves are in the ledger. */
const Mark = z.object({
  path: z.string(),
  modifiedAt: z.optional(z.number()),
  turns: z.int(),
  sessions: z.array(z.string()),
  ids: z.array(z.string()),
});
export type Mark = z.infer<typeof Mark>;

const Marks = z.object({ judge: z.string(), marks: z.array(Mark) });

/** Names the code that judges. It is undefined with a plugin, whose code can change unseen. */
function judgeOf({ plugin = [] }: ExamineOptions): string | undefined {
  const { plugins = [], ecosystems = [] } = readUserSettings(process.env);
  if (plugin.length + plugins.length + ecosystems.length > 0) return undefined;
  return `${manifest.version} ${statSync(import.meta.filename).mtimeMs}`;
}

const stateOf = (folder: string) => openStateFolder(folder, "history");

/** By path, the marks that this same code left, and whose Cases the ledger in `folder` still has. */
export function readMarks(folder: string, options: ExamineOptions): Map<string, Mark> {
  const { data } = Marks.safeParse(stateOf(folder).read("marks"));
  if (!data || data.judge !== judgeOf(options)) return new Map();
  try {
    const ledger = openLedger(folder);
    try {
      const whole = data.marks.filter(({ ids }) => ids.every((id) => ledger.get(id)));
      return new Map(whole.map((mark) => [mark.path, mark]));
    } finally {
      ledger.close();
    }
  } catch (error) {
    // Storing will meet the same fault, and report it.
    if (error instanceof InputError) return new Map();
    throw error;
  }
}

export function writeMarks(folder: string, options: ExamineOptions, marks: Mark[]): void {
  const judge = judgeOf(options);
  try {
    if (judge !== undefined) stateOf(folder).write("marks", { judge, marks });
  } catch (error) {
    // Without its marks, the next run only takes longer.
    if (!(error instanceof DiskError)) throw error;
  }
}
