import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { InputError, messageOf } from "@crossexamine/core";
import { Patch } from "@crossexamine/instructions";
import type { Repository } from "@crossexamine/verifier";
import { warn } from "../io/print.ts";

// A seat may answer differently each time, so `--apply` takes the patch that the user was shown.

const fileOf = ({ stateDir, gitDir }: Repository) => join(stateDir, `fix-preview-${basename(gitDir)}.json`);

export const forgetPreview = (repository: Repository): void => rmSync(fileOf(repository), { force: true });

export function keepPreview(repository: Repository, patch: Patch, selection: object): void {
  try {
    mkdirSync(repository.stateDir, { recursive: true, mode: 0o700 });
    if (patch.edits.length === 0) forgetPreview(repository);
    else writeFileSync(fileOf(repository), JSON.stringify({ ...patch, selection: JSON.stringify(selection) }));
  } catch (error) {
    warn(`The preview was not kept: ${messageOf(error)}`);
  }
}

/** The last preview, if it was made for the same folders. */
export function lastPreview(repository: Repository, selection: object): Patch | undefined {
  const file = fileOf(repository);
  if (!existsSync(file)) return undefined;
  try {
    const kept: { selection?: unknown } = JSON.parse(readFileSync(file, "utf8"));
    return kept.selection === JSON.stringify(selection) ? Patch.parse(kept) : undefined;
  } catch (cause) {
    throw new InputError(`The preview in ${file} is damaged`, "Run cx fix again to see a new one.", { cause });
  }
}
