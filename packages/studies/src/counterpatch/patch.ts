import type { Ruling } from "@crossexamine/core";
import type { Texts } from "@crossexamine/prover";
import type { Snapshot } from "@crossexamine/verifier";
import { exportSnapshot, graftSnapshot, importSnapshot } from "@crossexamine/verifier";
import { createTwoFilesPatch, FILE_HEADERS_ONLY } from "diff";
import * as z from "zod/mini";
import { hunksBetween } from "../shared/edits.ts";
import { short } from "../shared/wording.ts";

const described = (description: string) => z.string().check(z.describe(description));

const Replacement = z.object({
  path: described("One of the files that may be changed"),
  find: described("Text that occurs exactly once in the file"),
  replace: described("What takes its place"),
});

export const Proposal = z.object({
  summary: described("The cause and the repair, in one sentence"),
  edits: z.array(Replacement),
});
export type Proposal = z.infer<typeof Proposal>;

export interface Patch {
  files: { path: string; before: string; after: string }[];
  changedLines: number;
  /** For `git apply`. */
  diff: string;
}

export type Refusal = Ruling["reason"];

export const mostLines = 80;
/** Or else one line could hold any amount of code. */
const mostCharacters = mostLines * 120;
const largestState = 1024 * 1024 * 1024;

function applyEdits({ edits }: Proposal, texts: Texts, allowed: readonly string[]): Map<string, string> | Refusal {
  const edited = new Map<string, string>();
  for (const { path: given, find, replace } of edits) {
    const path = given.replace(/^\.\//, "");
    const text = allowed.includes(path) ? (edited.get(path) ?? texts.get(path)) : undefined;
    if (text === undefined) {
      return {
        code: "path_not_allowed",
        message: `${short(given)} is not a product file that the failing test loads.`,
      };
    }
    const ended = (part: string) => part.replace(/\r?\n/g, text.includes("\r\n") ? "\r\n" : "\n");
    const pieces = text.split(ended(find));
    if (find === "" || pieces.length !== 2) {
      return { code: "does_not_apply", message: `The text to find does not occur exactly once in ${path}.` };
    }
    edited.set(path, pieces.join(ended(replace)));
  }
  return edited;
}

/** The proposal as whole files, if it keeps to the limits. Nothing is written. */
export function readPatch(proposal: Proposal, texts: Texts, allowed: readonly string[]): Patch | Refusal {
  const tooLarge = {
    code: "too_large",
    message: `It changes more than ${mostLines} lines or ${mostCharacters} characters.`,
  };
  // Comparing texts that differ this much would take long.
  const size = proposal.edits.reduce((sum, { find, replace }) => sum + find.length + replace.length, 0);
  if (size > 10 * mostCharacters) return tooLarge;
  const edited = applyEdits(proposal, texts, allowed);
  if (!(edited instanceof Map)) return edited;
  const files = [...edited]
    .map(([path, after]) => ({ path, before: texts.get(path) ?? "", after }))
    .filter(({ before, after }) => before !== after);
  const lines = files
    .flatMap(({ before, after }) => hunksBetween(before, after))
    .flatMap(({ base, head }) => [...base.lines, ...head.lines]);
  if (lines.length === 0) return { code: "empty", message: "It changes nothing." };
  if (lines.length > mostLines || lines.join("").length > mostCharacters) return tooLarge;
  const diffs = files.map(({ path, before, after }) =>
    createTwoFilesPatch(`a/${path}`, `b/${path}`, before, after, undefined, undefined, {
      context: 3,
      headerOptions: FILE_HEADERS_ONLY,
    }),
  );
  return { files, changedLines: lines.length, diff: diffs.join("") };
}

/** It lies in the private store, with the dependencies of `base`. */
export async function patchedSnapshot(base: Snapshot, { files }: Patch): Promise<Snapshot> {
  const modes = new Map((await exportSnapshot(base, largestState)).map(({ path, mode }) => [path, mode]));
  const written = files.map(({ path, after }) => ({
    path,
    mode: modes.get(path) ?? "100644",
    content: Buffer.from(after),
  }));
  return graftSnapshot(
    base,
    await importSnapshot(base.repository, written),
    files.map(({ path }) => path),
  );
}
