import { posix } from "node:path";
import type { CommandCheck, Failure, Reading } from "@crossexamine/core";
import type { ProjectFiles } from "../contract/project.ts";
import { discoverCheck } from "../discovery/discover-check.ts";
import { pathsBelow } from "../files/project.ts";
import { checkOf, commandsThatSpoke, type Leaf, leavesOf, prepares, toolsIn } from "./expand.ts";
import { findFailureFile, isOfFile } from "./failing-tests.ts";
import { afterBuilds, withoutBuilds } from "./prepared.ts";

export interface Narrowed {
  check: CommandCheck;
  /** The first of the failures that were asked for, and those of the others that the same command runs. */
  failures: Failure[];
}

interface Located {
  failure: Failure;
  path: string | undefined;
  source: string | undefined;
}

function narrowLeaf(leaf: Leaf, located: Located[], project: ProjectFiles, { summaries }: Reading): Leaf | undefined {
  const tests = located.map(({ failure, path, source }) => ({
    source,
    name: isOfFile(failure) ? undefined : failure.name,
    file: path && posix.relative(leaf.cwd, path),
  }));
  if (!leaf.standsAlone || tests.some(({ file }) => file?.startsWith("../"))) return undefined;
  for (const { tool, start, args } of toolsIn(leaf.argv)) {
    const spoke = summaries.some((summary) => summary.tool === tool.name);
    const narrowed = spoke ? tool.narrow?.(args, tests, pathsBelow(project, leaf.cwd)) : undefined;
    if (narrowed) return { ...leaf, argv: [...start, ...narrowed] };
  }
  return undefined;
}

async function narrowIn(check: CommandCheck, located: Located[], project: ProjectFiles, reading: Reading) {
  const bare = withoutBuilds(check);
  const leaves = await leavesOf(bare ?? check, project);
  const path = located[0]?.path ?? "";
  const namesFile = ({ argv, cwd }: Leaf) => argv.some((word) => `${path}/`.startsWith(posix.join(cwd, word, "/")));
  for (const leaf of [...leaves.filter(namesFile), ...leaves]) {
    const narrowed = narrowLeaf(leaf, located, project, reading);
    const preparing = leaves.slice(0, leaves.indexOf(leaf)).filter(prepares);
    if (!narrowed || !preparing.every(({ standsAlone }) => standsAlone)) continue;
    return bare ? afterBuilds(check, [...preparing, narrowed]) : checkOf(check, narrowed, preparing);
  }
  return undefined;
}

/**
 * The check limited to failing tests, given what its run printed. It looks behind tasks, and into the package of a
 * workspace that holds the first test. Undefined if no known runner is found there. The result may still run other
 * tests, or miss these, so only its output tells what ran.
 */
export async function narrowCheck(
  { check, reading }: { check: CommandCheck; reading: Reading },
  failures: readonly Failure[],
  project: ProjectFiles & { root: string },
): Promise<Narrowed | undefined> {
  const place = { root: project.root, cwd: check.cwd };
  const located = await Promise.all(
    failures.map(async (failure) => {
      const path = await findFailureFile(failure, project, place);
      return { failure, path, source: path && (await project.read(path)) };
    }),
  );
  const [first] = located;
  if (!first || first.failure.name === "") return undefined;
  // Tests in one folder belong to one package, and so to one command.
  const folderOf = ({ path }: Located) => path && posix.dirname(path);
  const together = located.filter(
    (each) => folderOf(each) === folderOf(first) && isOfFile(each.failure) === isOfFile(first.failure),
  );
  let narrowed = await narrowIn(check, together, project, reading);
  const ofPackage = !narrowed && first.path && (await discoverCheck("test", project, posix.dirname(first.path)));
  if (ofPackage && ofPackage.cwd !== check.cwd) {
    narrowed = await narrowIn({ ...check, argv: ofPackage.argv, cwd: ofPackage.cwd }, together, project, reading);
  }
  // A script that cannot be seen through, such as a loop over packages, may still have shown which runner it starts.
  for (const argv of narrowed ? [] : commandsThatSpoke(reading)) {
    narrowed ??= await narrowIn({ ...check, argv }, together, project, reading);
  }
  return narrowed && { check: narrowed, failures: together.map(({ failure }) => failure) };
}
