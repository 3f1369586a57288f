import { isLockfile } from "@crossexamine/ecosystems";
import { changedPaths, listSnapshotFiles, type Snapshot } from "@crossexamine/verifier";
import { storeGit } from "@crossexamine/verifier/internal";
import { conventionOf } from "./discovery/names.ts";
import { isDistinctive } from "./extraction/symbols.ts";
import { loadFacts } from "./known/facts.ts";
import { isDeclaringFile, managerFiles } from "./known/manifests.ts";
import { nameOf } from "./project/paths.ts";

const describesProject = (path: string) =>
  isDeclaringFile(path) || isLockfile(path) || managerFiles().includes(nameOf(path));

/** Whether a change could make an instruction stale, as far as its path shows. */
export const mayCauseDrift = ({ path, status }: { path: string; status: string }): boolean =>
  status === "deleted" || describesProject(path) || conventionOf(path) !== undefined;

const wordsIn = (text: string) => text.match(/[\w-]+/g)?.flatMap((word) => [word, ...word.split("-")]) ?? [];

/** The lines that the changes took out, each with its file. */
async function lostLines(since: Snapshot, now: Snapshot) {
  const args = ["diff-tree", "--patch", "--unified=0", "--no-prefix", "--no-renames", since.tree, now.tree];
  return (await storeGit(now.repository, args)).split(/^diff --git .*\n/m).flatMap((patch) => {
    const file = /^--- (.+?)\t?$/m.exec(patch)?.[1] ?? "";
    return [...patch.matchAll(/^-(?!-- )(.{1,400})/gm)].map(([, text = ""]) => ({ file, text }));
  });
}

/** Whether the changes between two states could have made an instruction stale. Most edits cannot, and need no check. */
export async function mayHaveDrifted(since: Snapshot, now: Snapshot): Promise<boolean> {
  const changes = await changedPaths(since, now);
  if (changes.some(mayCauseDrift)) return true;
  const [lost, facts] = await Promise.all([lostLines(since, now), loadFacts()]);
  if (changes.some(({ path }) => facts.versionReadersOf(path).length > 0)) return true;
  if (lost.length === 0) return false;

  const files = (await listSnapshotFiles(now)).filter(conventionOf);
  const input = files.map((path) => `${now.tree}:${path}\n`).join("");
  const instructions = await storeGit(now.repository, ["cat-file", "--batch", "--follow-symlinks"], { input });
  const quoted = wordsIn(instructions.match(/`[^`\n]+`/g)?.join(" ") ?? "");
  const named = new Set([...quoted, ...wordsIn(instructions).filter(isDistinctive)]);
  const statesName = ({ file, text }: { file: string; text: string }) =>
    wordsIn(text).some(
      (word) => named.has(word) && (facts.defines(file, text, word) || facts.valueOf(file, text, word)),
    );
  const mayBeLinked = ({ file, text }: { file: string; text: string }) =>
    text.startsWith("#") && instructions.includes(`${nameOf(file)}#`);
  return lost.some((line) => statesName(line) || mayBeLinked(line));
}
