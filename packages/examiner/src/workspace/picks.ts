// A cherry-pick, revert or squash applies the difference between two commits, so it can change no other files.
import { readArguments } from "@crossexamine/ecosystems/kit";
import type { Repository } from "@crossexamine/verifier";
import type { GitStep } from "./git-steps.ts";
import { ask, commitAt, commitOf } from "./history.ts";

export interface Picked {
  base: string;
  theirs: string;
}

const valued = ["-m", "--mainline", "-X", "--strategy-option", "--strategy"];
/** Any other conflict may have moved a file. */
const conflictOfPlace = /^CONFLICT \((?!content\)|add\/add\))/m;

/** The commit that the step named. A name such as `HEAD~2` may have come to mean another since. */
async function commitNamed({ event }: GitStep, name: string, start: string, repository: Repository) {
  const printed = /^error: could not (?:apply|revert) ([\da-f]{4,64})\.\.\./m.exec(event.output)?.[1];
  if (printed) return commitOf(repository, printed);
  const head = await commitOf(repository, "HEAD");
  const branch = await ask(repository, "symbolic-ref", "--quiet", "--short", "HEAD");
  const [stem] = name.split(/[~^]/);
  const followsHead = stem === "HEAD" || stem === branch || name.includes("@");
  return followsHead && head !== start ? undefined : commitOf(repository, name);
}

/** The two commits, if the step applied the difference between them. */
export async function pickedBy(
  step: GitStep,
  repository: Repository,
  startedAt: string | undefined,
): Promise<Picked | undefined> {
  if (conflictOfPlace.test(step.event.output)) return undefined;
  const { subcommand, args } = step;
  const isSquash = subcommand === "merge" && args.includes("--squash");
  if (!isSquash && subcommand !== "cherry-pick" && subcommand !== "revert") return undefined;
  const { flags, operands } = readArguments(args, valued);
  const [name = ""] = operands;
  const start = await commitAt(repository, startedAt);
  // Of a merge commit, any parent may be the base.
  const namesParent = !isSquash && [...flags.keys()].some((flag) => /^(?:-m|--mainline)/.test(flag));
  if (!start || operands.length !== 1 || name.includes("..") || namesParent) return undefined;

  const commit = await commitNamed(step, name, start, repository);
  const earlier =
    commit && (await (isSquash ? ask(repository, "merge-base", start, commit) : commitOf(repository, `${commit}^`)));
  if (!commit || !earlier) return undefined;
  return subcommand === "revert" ? { base: commit, theirs: earlier } : { base: earlier, theirs: commit };
}
