import type { Change, FlipCheck } from "@crossexamine/core";
import { sides } from "@crossexamine/core";
import type { ParsedFile, Parser } from "@crossexamine/ecosystems";
import { countOf, wholeName } from "@crossexamine/ecosystems/kit";

import type { Snapshot } from "../snapshot/snapshot.ts";
import { storeGit } from "../snapshot/store.ts";
import type { Versions } from "./change.ts";
import { renameMark } from "./disguise.ts";

const mostNames = 200;

const holds = (name: string, { text }: ParsedFile) => countOf(wholeName(name), text) > 0;

/** A name in a string may be known to others. */
function isInString(name: string, file: ParsedFile): boolean {
  const word = wholeName(name);
  return countOf(word, file.without("comments")) !== countOf(word, file.without("comments", "strings"));
}

/** Unchanged files are the same on both sides, so either side will do. */
async function namesUsedElsewhere(names: string[], { repository, tree }: Snapshot, versions: Versions[]) {
  const search = ["grep", "-I", "-z", "-o", "-w", "-F", ...names.flatMap((name) => ["-e", name]), tree];
  // Git fails when it finds nothing.
  const found = await storeGit(repository, search).catch(() => "");
  const changed = new Set(versions.map(({ path }) => `${tree}:${path}`));
  return found.split("\n").flatMap((line) => {
    const [file = "", name = ""] = line.split("\0");
    return changed.has(file) ? [] : name;
  });
}

/** Renames the helpers that only one side has. Behaviour is the same, but a test that looks one up no longer finds it. */
export async function withHelpersRenamed(
  versions: Versions[],
  { change, check, parse, fixed }: { change: Change; check: FlipCheck; parse: Parser; fixed: Snapshot },
): Promise<Versions[]> {
  const test = parse(check.test.path, check.test.content);
  const lookup = test?.syntax.lookup;
  if (!test || !lookup?.computedName.test(test.without("comments"))) return versions;
  const filesBySide = sides.map((side) => versions.flatMap((each) => parse(each.path, each[side] ?? "") ?? []));
  const helpers = [...change.addedNames, ...change.removedNames].slice(0, mostNames).filter((name) => {
    const [own, other] = filesBySide.filter((files) => files.some((file) => holds(name, file)));
    if (!own || other || check.publicNames?.includes(name)) return false;
    return !own.some((file) => holds(name, file) && isInString(name, file)) && lookup.canRename(name, own);
  });
  const shared = helpers.length > 0 ? await namesUsedElsewhere(helpers, fixed, versions) : [];
  const names = helpers.filter((name) => !shared.includes(name));
  if (names.length === 0) return versions;
  const rename = (text?: string) => text?.replace(new RegExp(names.map(wholeName).join("|"), "g"), `$&${renameMark}`);
  return versions.map(({ path, buggy, fixed }) => ({ path, buggy: rename(buggy), fixed: rename(fixed) }));
}
