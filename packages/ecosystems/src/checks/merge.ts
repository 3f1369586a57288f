import { posix } from "node:path";
import { isWithin } from "@crossexamine/core";
import { readArguments, words } from "../commands/arguments.ts";
import type { Context } from "./context.ts";
import { type Found, pathFrom, type Use } from "./part.ts";

/** Arguments that change only what is printed or measured. */
const cosmetic =
  /^(?:-v+|-q|-x|-B|run|\.\/?|\.\/\.\.\.|--(?:verbose|quiet|ci|run|offline|locked|frozen|batch-mode|stacktrace|info|no-daemon|no-transfer-progress)|--?(?:no-)?(?:cov|color|report|timeout|junit|cache|pretty|durations|tb)[\w.-]*(?:=.*)?)$/;
const excludes = /^not |^-short$|^--?(?:ignore|exclude|skip|deselect|testPathIgnore)/;

/** The folder or file with which a pattern such as `src/**` or `./cmd/...` starts. */
function placeOf(word: string, cwd: string): string {
  const parts = word.split("/");
  const end = parts.findIndex((part) => part === "..." || /[*{]/.test(part));
  return pathFrom(cwd, (end === -1 ? parts : parts.slice(0, end)).join("/") || ".");
}

/** The folders and files to which a tool is limited. Empty if it is not. */
export function pathsOf({ project, folders }: Context, { subset, args, cwd }: Use): string[] {
  const isExcluded = (word: string) =>
    args.some(
      (arg, at) =>
        (arg.endsWith(`=${word}`) && excludes.test(arg)) || (arg === word && excludes.test(args[at - 1] ?? "")),
    );
  const paths = subset.filter((word) => !isExcluded(word)).map((word) => placeOf(word, cwd));
  const known = paths.filter((path) => project.paths.has(path) || folders.has(path));
  // A folder such as `src` does not narrow a tool by itself, but beside others it is one of them.
  const beside = readArguments(args).operands.filter((word) => !isExcluded(word) && folders.has(placeOf(word, cwd)));
  const given = known.length > 0 ? [...new Set([...known, ...beside.map((word) => placeOf(word, cwd))])] : [];
  return given.includes(cwd) ? [] : given;
}

/** The files that a tool is told to take its settings from. */
export function settingsOf({ project, folders }: Context, { args, cwd }: Use): string[] {
  const flags = words("-c --config --config-file -p --project --manifest-path -f --rcfile");
  const values = args.flatMap((arg, at) =>
    flags.includes(args[at - 1] ?? "")
      ? arg
      : flags.flatMap((flag) => (arg.startsWith(`${flag}=`) ? arg.slice(flag.length + 1) : [])),
  );
  return values
    .map((value) => pathFrom(cwd, value))
    .filter((path) => path !== cwd && (project.paths.has(path) || folders.has(path)));
}

/** The flags with which a tool only reports mean the same, and every check has one of them. */
const spelling = ({ args, tool }: Use) =>
  String(args.filter((arg) => !cosmetic.test(arg) && !tool?.reports?.includes(arg)).sort());

/** Whether the first use finds what the second would. With `flagsDiffer`, the first one's flags are the ones that count. */
function includes(context: Context, first: Use, second: Use, flagsDiffer: boolean): boolean {
  const isSameTool = first.name === second.name || first.tool?.includes?.includes(second.name);
  if (!isSameTool || first.cwd !== second.cwd) return false;
  if (first.name === second.name && spelling(first) === spelling(second)) return true;
  if (
    first.kinds.length === 0 ||
    second.kinds.length === 0 ||
    String(settingsOf(context, first)) !== String(settingsOf(context, second))
  )
    return false;
  if (!second.kinds.every((kind) => first.kinds.includes(kind)) && first.name === second.name) return false;
  // A second run of the same tests, with other flags, seldom finds more and doubles the wait.
  if (!flagsDiffer && !(second.kinds[0] === "test" && first.subset.length === 0)) return false;
  const [own, other] = [pathsOf(context, first), pathsOf(context, second)];
  const isFiltered =
    first.kinds[0] === "test" &&
    own.length === 0 &&
    first.subset.length > 0 &&
    !first.args.some((arg) => excludes.test(arg));
  if (isFiltered) return false;
  return own.length === 0 || (other.length > 0 && other.every((path) => own.some((folder) => isWithin(path, folder))));
}

function covers(context: Context, first: Found, second: Found): boolean {
  if (second.foundIn === "settings" || second.uses.length === 0) return false;
  if ((first.kind === "generated") !== (second.kind === "generated")) return false;
  // A hook that is given only some files stands for no other check.
  if (first.takesFiles && !second.usual && first.label !== second.label) return false;
  const flagsDiffer = first.foundIn !== second.foundIn || second.mends === true;
  return second.uses.every((use) => first.uses.some((own) => includes(context, own, use, flagsDiffer)));
}

/** Whether a check of the project's own does what the language's usual command would. */
async function replacesUsual(
  context: Context,
  check: Found,
  { usual, run }: Found,
  languages: number,
): Promise<boolean> {
  if (!usual) return false;
  if (
    check.kind === usual.kind &&
    check.run.cwd === run.cwd &&
    languages === 1 &&
    check.uses.every(({ ecosystem }) => !ecosystem) &&
    !(check.foundIn === "manifest" && (await usual.ecosystem.manifests?.isApartFromTasks?.(context.project, run.cwd)))
  )
    return true;
  const spans = context.supports.get(usual.ecosystem)?.spans;
  for (const { ecosystem, kinds, cwd, name, args, subset } of check.uses) {
    if (ecosystem !== usual.ecosystem || !kinds.includes(usual.kind) || !isWithin(run.cwd, cwd)) continue;
    if (check.foundIn !== "ci" && usual.kind === "test" && subset.length > 0 && !check.usual) continue;
    if (cwd === run.cwd || ((await spans?.([...words(name), ...args], context.project, cwd, run.cwd)) ?? true))
      return true;
  }
  return false;
}

function absorb(kept: Found, other: Found): void {
  const [first, second] = [kept.when, other.when];
  kept.declaredIn = [...new Set([...kept.declaredIn, ...other.declaredIn])];
  if (!kept.takesFiles) kept.when = first && second && ((path) => first(path) || second(path));
  if (other.mends && other.fix && other.kind === kept.kind) kept.fix = other.fix;
}

/** Whether a check only compiles what the whole tests of its folder compile too. */
const isBuiltBy = ({ kind, uses, foundIn }: Found, tests: Found) =>
  foundIn !== "settings" &&
  (kind === "build" || kind === "typecheck") &&
  tests.kind === "test" &&
  !tests.when &&
  uses.length > 0 &&
  uses.every(
    ({ kinds, ecosystem, cwd, args }) =>
      kinds.includes("build") &&
      !args.some((arg) =>
        /^--?(?:target|tags|\w*-?features|all-|no-default|workspace|examples|benches|warn)/.test(arg),
      ) &&
      tests.uses.some(
        (use) =>
          use.ecosystem === ecosystem && use.cwd === cwd && use.kinds.includes("build") && use.subset.length === 0,
      ),
  );

/** The checks without the builds that others imply. */
export const withoutImpliedBuilds = (checks: readonly Found[]): Found[] =>
  checks.filter((check) => !checks.some((other) => isBuiltBy(check, other)));

/** Each check once. The checks come in the order of their authority, and an earlier one's command is kept. */
export async function merged(context: Context, checks: readonly Found[]): Promise<Found[]> {
  let kept: Found[] = [];
  for (const check of checks) {
    const languages = new Set(
      checks.flatMap(({ usual, run }) => (usual && run.cwd === check.run.cwd ? usual.ecosystem : [])),
    ).size;
    const same = kept.find((each) => covers(context, each, check));
    if (same) {
      if (!check.usual) absorb(same, check);
      else if (!same.takesFiles) same.when = undefined;
      continue;
    }
    const replaced = await Promise.all(kept.map((each) => replacesUsual(context, each, check, languages)));
    if (replaced.includes(true)) continue;
    const own = { ...check };
    const narrower = kept.filter(
      (each) => each.foundIn === check.foundIn && !check.mends && covers(context, check, each),
    );
    for (const each of narrower) absorb(own, each);
    kept = [...kept.filter((each) => !narrower.includes(each)), own];
  }
  return kept;
}

/** Whether CI runs this very check and ignores its failure. */
export const isAdvised = (context: Context, check: Found, advisory: readonly Found[]): boolean =>
  (check.foundIn === "manifest" || check.usual !== undefined) &&
  advisory.some((each) => each.foundIn === "ci" && covers(context, each, check));

export const nameOf = (cwd: string, label: string): string =>
  cwd === "." ? label : `${posix.normalize(cwd)}: ${label}`;
