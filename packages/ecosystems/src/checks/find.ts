import { type CommandKind, commandKinds, isWithin } from "@crossexamine/core";
import type { ProjectFiles } from "../contract/project.ts";
import { openContext, type Reader, remembered } from "./context.ts";
import { finish, labelOf, whyNotHere } from "./finish.ts";
import { quotesFiles } from "./given-files.ts";
import { isAdvised, merged, withoutImpliedBuilds } from "./merge.ts";
import { packageFolders, readPackages } from "./packages.ts";
import { parseChecks } from "./parse-checks.ts";
import { type Found, madeOf, partOf } from "./part.ts";
import { parses, reaches } from "./reach.ts";
import { readJob } from "./read-job.ts";
import { readerOf } from "./read-script.ts";
import { because } from "./refusals.ts";
import { gitHookJobs } from "./sources/git-hooks.ts";
import { githubJobs } from "./sources/github.ts";
import { gitlabJobs } from "./sources/gitlab.ts";
import { instructionJobs } from "./sources/instructions.ts";
import { manifestParts, usualJobs } from "./sources/manifests.ts";
import { preCommitJobs } from "./sources/pre-commit.ts";
import type { FindOptions, LeftOut, ProjectCheck, ProjectChecks } from "./types.ts";

const quickFirst: CommandKind[] = ["syntax", "format", "lint", "typecheck", "generated", "test", "build", "other"];

/** The settings' commands are run as they are written. Their parts only say which found checks they stand for. */
async function configuredChecks(reader: Reader, { configured = {} }: FindOptions): Promise<Found[]> {
  const checks: Found[] = [];
  for (const [label, script] of Object.entries(configured)) {
    if (script === undefined) continue;
    const place = { cwd: ".", env: {} };
    const parts = (await reader.partsOf(reader, script, place)).filter(({ role }) => role === "check");
    const { definedBy, asksForCi } = madeOf(parts);
    const kind = commandKinds.find((each) => each === label) ?? "other";
    // Plain words run as a claim's rerun runs them, so that the two share one result.
    const argv = /^[\w./:@-][\w./:@ -]*$/.test(script) ? script.split(" ").filter(Boolean) : ["sh", "-c", script];
    const details = { kind, label, definedBy, asksForCi, uses: parts.flatMap(({ uses }) => uses) };
    checks.push({
      ...partOf("check", { ...place, script, argv }, details),
      foundIn: "settings",
      declaredIn: ["the settings"],
    });
  }
  return checks;
}

/** Everything that the project declares, in the order of its authority. */
async function declaredParts(reader: Reader, folders: string[], options: FindOptions): Promise<Found[]> {
  const found = await configuredChecks(reader, options);
  for (const job of [...(await githubJobs(reader)), ...(await gitlabJobs(reader))])
    found.push(...(await readJob(reader, job)));
  found.push(...(await manifestParts(reader, folders)));
  const later = [
    ...(await preCommitJobs(reader)),
    ...(await gitHookJobs(reader)),
    ...instructionJobs(folders, options.instructions ?? []),
    ...(await usualJobs(reader, folders)),
  ];
  for (const job of later) found.push(...(await readJob(reader, job)));
  return found;
}

/** Why the project does not hold a change to a check, although it has it. */
function whyNotHeld(reader: Reader, check: Found, all: readonly Found[], options: FindOptions): string | undefined {
  const { configured = {}, dropped = [] } = options;
  const { kind, foundIn, usual, mends, declaredIn, run } = check;
  if (foundIn === "settings") return undefined;
  if (dropped.includes(kind) || dropped.includes(labelOf(check))) return "the settings drop it";
  if (configured[kind] !== undefined) return `the settings name another command for ${kind}`;
  if (
    isAdvised(
      reader,
      check,
      all.filter(({ role }) => role === "advisory"),
    )
  )
    return "CI ignores its failure";
  const inCi = all.filter((each) => each.foundIn === "ci");
  const mayHideChecks = ({ role, label, why }: Found) =>
    role === "refused" &&
    why !== "it gates no change" &&
    /lint|format|fmt|typing|\b[tn]ox\b/.test(label) &&
    !/\binstall\b/.test(label);
  const hasGate =
    inCi.some((each) => each.role === "check" && isWithin(run.cwd, each.run.cwd)) && !inCi.some(mayHideChecks);
  const isAssumed =
    usual !== undefined &&
    kind !== "test" &&
    !check.uses.some(({ kinds }) => kinds[0] !== "lint" && kinds.includes("build"));
  const isOnlyOffered = isAssumed || (foundIn === "manifest" && kind === "format" && mends && declaredIn.length === 1);
  return hasGate && isOnlyOffered ? "CI does not ask for it" : undefined;
}

function distinct(leftOut: LeftOut[]): LeftOut[] {
  return [...new Map(leftOut.map((each) => [`${each.command}\n${each.why}`, each])).values()];
}

/** The checks that a project holds its changes to, and the commands that it declares and that are not run. */
export async function findProjectChecks(project: ProjectFiles, options: FindOptions): Promise<ProjectChecks> {
  const { change, dropped = [] } = options;
  const reader = readerOf(await openContext(project, options.installed));
  const folders = packageFolders(reader);
  const packages = await readPackages(reader, folders);
  const all = await declaredParts(reader, folders, options);

  const leftOut: LeftOut[] = [];
  const leave = (part: Found, why: string, isMissed?: true) =>
    leftOut.push({
      command: labelOf(part),
      declaredIn: part.declaredIn[0] ?? "",
      why,
      ...(isMissed && { isMissed }),
      ...(part.role === "advisory" && { isAdvisory: true }),
    });
  for (const part of all) {
    if (part.role === "refused" || part.role === "advisory") leave(part, part.why ?? because.advisory);
  }

  const candidates = all.filter(({ role }) => role === "check");
  const absent = new Map(
    await Promise.all(candidates.map(async (each) => [each, await whyNotHere(reader, each)] as const)),
  );
  // A check that cannot be run must not stand for one that can.
  const ordered = [false, true].flatMap((isAbsent) =>
    candidates.filter((each) => (absent.get(each) !== undefined) === isAbsent),
  );
  const running: Found[] = [];
  const reachOf = remembered(
    (check: Found) => change?.paths.filter((path) => reaches(reader, packages, check, path)) ?? [],
  );
  for (const check of await merged(reader, ordered)) {
    const why = whyNotHeld(reader, check, all, options);
    if (why) leave(check, why);
    if (why || (change && reachOf(check).length === 0)) continue;
    const whyNot = quotesFiles(check) ? "it takes its files inside a longer argument" : await whyNotHere(reader, check);
    if (whyNot) leave(check, whyNot, true);
    else running.push(check);
  }

  const groups = new Map<string, { members: [Found, ...Found[]]; reachedBy: string[] }>();
  for (const check of withoutImpliedBuilds(running)) {
    const reachedBy = reachOf(check);
    const key = check.through ? labelOf(check) : String(groups.size);
    const group = groups.get(key);
    groups.set(key, {
      members: group ? [...group.members, check] : [check],
      reachedBy: [...new Set([...(group?.reachedBy ?? []), ...reachedBy])],
    });
  }

  const checks: ProjectCheck[] = [];
  const isNew = (path: string) => change?.added?.includes(path) ?? !project.paths.has(path);
  for (const { members, reachedBy } of groups.values())
    checks.push(await finish(reader, members, { reachedBy, areAllNew: reachedBy.every(isNew) }));

  const unread = (change?.paths ?? []).filter((path) => !running.some((check) => parses(reader, check, path)));
  const parsing = await parseChecks(reader, dropped.includes("syntax") ? [] : unread, change?.after ?? project);
  checks.push(...parsing.checks.filter(({ name }) => !dropped.includes(name)));

  const covered = new Set([...parsing.sound, ...checks.flatMap(({ reachedBy }) => reachedBy)]);
  return {
    checks: checks.sort((a, b) => quickFirst.indexOf(a.check.kind) - quickFirst.indexOf(b.check.kind)),
    leftOut: distinct(leftOut),
    uncovered: (change?.paths ?? []).filter((path) => !covered.has(path)),
  };
}
