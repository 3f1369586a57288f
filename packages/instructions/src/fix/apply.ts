import { chmodSync, readdirSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { decodeText, InputError, messageOf } from "@crossexamine/core";
import { encodeLike } from "@crossexamine/core/internal";
import { git } from "@crossexamine/verifier/internal";
import { readInstructionFile } from "../project/instruction-file.ts";
import { isOutside } from "../project/paths.ts";
import type { Project } from "../project/project.ts";
import { edited } from "./edits.ts";
import { digestOf, type Patch } from "./plan.ts";

/** Throws unless each file still has the text that the patch was made for. */
export async function requireUnchanged(project: Project, { digests }: Patch): Promise<void> {
  for (const [path, digest] of Object.entries(digests)) {
    const isInPlace = !isOutside(path) && project.realPath(path) === path;
    if (isInPlace && digestOf((await project.readInstructions(path)) ?? "") === digest) continue;
    throw new InputError(`${path} has changed since the patch was made`, "Run cx fix again to see a new one.");
  }
}

/** Throws unless git could undo the patch. */
export async function requireCommitted({ repository, root }: Project, { digests }: Patch): Promise<void> {
  if (!repository)
    throw new InputError(`${root} is not in a git repository`, "Apply the diff by hand, or commit the files first.");
  for (const path of Object.keys(digests)) {
    const args = ["status", "--porcelain", "--ignored", "--untracked-files=all", "--", `:(literal)${path}`];
    const { ok, stdout } = await git(repository, args);
    if (!ok || stdout !== "")
      throw new InputError(`${path} has uncommitted changes`, "Commit them first, so that git can undo the repair.");
  }
}

function bytesFor(project: Project, path: string, { edits }: Patch): Uint8Array {
  const original = readInstructionFile(join(project.root, path), path);
  const text = edited(
    original?.text ?? "",
    edits.filter(({ file }) => file === path),
  );
  const bytes = original && encodeLike(original.bytes, text);
  // Half of a surrogate pair, which a seat could propose, has no bytes in UTF-8.
  if (bytes && decodeText(bytes, `The repair of ${path}`) === text) return bytes;
  throw new InputError(`The repair of ${path} is not valid text`, "Repair the line by hand.");
}

const draftMark = ".crossexamine-draft-";

/** A run that was killed leaves its drafts. */
function removeDraftsOf(target: string): void {
  const drafts = readdirSync(dirname(target)).filter((name) => name.startsWith(basename(target) + draftMark));
  for (const name of drafts) rmSync(join(dirname(target), name), { force: true });
}

/** Writes a verified patch. Every file is prepared before any is replaced, and nothing is staged or committed. */
export async function applyPatch(project: Project, patch: Patch): Promise<void> {
  const paths = Object.keys(patch.digests);
  await requireCommitted(project, patch);
  await requireUnchanged(project, patch);
  const writes = paths.map((path) => {
    const target = join(project.root, path);
    return { target, draft: `${target}${draftMark}${process.pid}`, bytes: bytesFor(project, path, patch) };
  });
  try {
    for (const { target, draft, bytes } of writes) {
      removeDraftsOf(target);
      writeFileSync(draft, bytes, { flag: "wx", flush: true });
      chmodSync(draft, statSync(target).mode);
    }
    for (const { target, draft } of writes) renameSync(draft, target);
  } catch (cause) {
    for (const { draft } of writes) rmSync(draft, { force: true });
    const remedy = "Check the folder's permissions and the free disk space.";
    throw new InputError(`The repair could not be written: ${messageOf(cause)}`, remedy, { cause });
  }
}
