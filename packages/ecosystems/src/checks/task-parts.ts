import { posix } from "node:path";
import { runsCode } from "@crossexamine/core/internal";
import type { InnerCommand } from "../contract/checks.ts";
import type { Task, TaskCall, TaskFiles, TaskRunner } from "../contract/tasks.ts";
import { nativeSource } from "../files/build-output.ts";
import { findFile, foldersUp } from "../files/project.ts";
import { joinComparisons } from "./comparisons.ts";
import type { Reader } from "./context.ts";
import { readName } from "./names.ts";
import {
  inSequence,
  kindOfWhole,
  lineOf,
  madeOf,
  type Part,
  type Place,
  partOf,
  pathFrom,
  type Run,
  refusal,
  runOf,
} from "./part.ts";
import { locate } from "./programs.ts";
import { because, whyNotNamed } from "./refusals.ts";

const deepestCall = 12;

async function findTask(reader: Reader, files: TaskFiles, name: string, start: string) {
  for (const folder of foldersUp(start)) {
    const tasks = await reader.tasksIn(files, folder);
    const task = tasks?.get(name);
    if (task) return { task, folder };
    if (files.looksIn === "folder" || (tasks && files.looksIn === "nearest")) break;
  }
  return undefined;
}

/** Whether the call can only fail, as when an instruction file names a task that is gone. */
export async function lacksTask(
  { project }: Reader,
  { runner, call }: { runner: TaskRunner; call: TaskCall },
  cwd: string,
) {
  const { names = [], inventory, looksIn } = runner.files ?? {};
  const isPlain = !call.needsNoTask && !call.mayBeProgram && (call.definedIn ?? call.packages).length === 0;
  const file = findFile(project, pathFrom(cwd, call.folder), ...names);
  if (!inventory || !isPlain || !file || looksIn === "all") return false;
  const { names: defined, mayHave } = await inventory.namesIn(project, file);
  return call.names.some((name) => !defined.has(name) && !mayHave(name));
}

/** Tests that follow the start of a service would run without it. */
export function withoutServiceUsers(parts: readonly Part[]): Part[] {
  const start = parts.findIndex(({ startsService }) => startsService);
  return parts.map((part, at) =>
    start !== -1 && at > start && mayRunCode(part) ? { ...part, role: "refused", why: because.service } : part,
  );
}

export const mayRunCode = (part: Part): boolean => part.role === "own" || (part.role === "check" && runsCode(part));

/** The checks of a task, each after whatever the task does for it first. */
function separated(parts: readonly Part[], isCheckTask: boolean): Part[] {
  const lastCheck = parts.findLastIndex(({ role }) => role === "check");
  return parts.map((given, at) => {
    const isLastStep = at > lastCheck && (given.role === "unknown" || given.role === "own");
    const part: Part = isCheckTask && isLastStep ? { ...given, role: "check" } : given;
    if (part.role !== "check" || part.compares || part.kind === "format") return part;
    const isNeeded = ({ role, produces, isPeer }: Part) => {
      if (isPeer && part.isPeer) return false;
      if (role === "check") return produces && mayRunCode(part);
      return role === "generator" || (part.kind !== "lint" && ["own", "unknown", "chore"].includes(role));
    };
    const before = part.through ? [] : parts.slice(0, at).filter(isNeeded);
    if (before.length === 0) return part;
    const run = inSequence(
      before.map(({ run }) => run),
      part.run,
    );
    return { ...part, ...madeOf([...before, part]), run };
  });
}

/** The call of a task as one part. */
function asOne(name: string, call: Run, program: string, parts: readonly Part[]): Part {
  const named = readName(name);
  const checks = parts.filter(({ role }) => role === "check");
  const main = checks.findLast(({ produces }) => !produces) ?? checks.at(-1);
  const telling = checks.length > 0 ? checks : parts.filter(({ role }) => role !== "chore");
  const isBuild = named.kind === "build" && !checks.some(({ kind }) => kind === "test");
  const kind = isBuild || !main || main.kind === "other" ? named.kind : main.kind;
  const isSpokenFor = named.role === "own" && telling.every(({ role }) => role === "generator");
  const isCheck =
    main && named.role !== "unknown" && !(named.role === "generator" && (main.kind === "other" || main.mends));
  const role = isCheck ? "check" : isSpokenFor ? "generator" : named.role;
  const mends =
    (role === "check" && !isBuild && checks.some((check) => check.mends)) ||
    (!main && kind === "format" && !/check|lint/.test(name));
  const made = madeOf(parts);
  return partOf(telling.length === 0 ? "chore" : role, call, {
    ...made,
    kind: role === "check" && kind === "generated" ? "other" : kindOfWhole(kind, checks),
    uses: telling.flatMap(({ uses }) => uses),
    programs: [{ name: program, cwd: call.cwd }, ...madeOf(parts.filter(({ unresolved }) => !unresolved)).programs],
    unresolved: undefined,
    produces: isBuild || main?.produces,
    rewrites: mends,
    mends,
    fix: mends ? call.script : main?.fix,
  });
}

/** Whether calling the task says as much as running its parts one by one. */
function isOneCheck(name: string, parts: readonly Part[]): boolean {
  const checks = parts.filter(({ role }) => role === "check");
  const [first] = checks;
  if (parts.some(({ compares, isPeer }) => compares || isPeer)) return false;
  if (["build", "generated"].includes(readName(name).kind)) return true;
  if (checks.some(({ isAdjusted }) => isAdjusted)) return false;
  const isBuildThenTest = checks.at(-1)?.kind === "test" && checks.slice(0, -1).every(({ produces }) => produces);
  const hasMoreAfter = first && parts.slice(parts.indexOf(first) + 1).some(({ role }) => role === "own");
  return isBuildThenTest || (checks.length <= 1 && !hasMoreAfter);
}

const isComputed = (value: string) => /[$`]|\{\{/.test(value);

async function bodyOf(reader: Reader, files: TaskFiles, task: Task, args: string[], place: Place): Promise<Part[]> {
  const call = (await files.callIn?.(reader.project, place.cwd)) ?? files.call;
  const values = Object.entries(task.env ?? {}).filter(([, value]) => !isComputed(value));
  const own = { cwd: place.cwd, env: { ...place.env, ...Object.fromEntries(values) } };
  const passed = files.appendsArguments ? lineOf(args.filter((arg, at) => at > 0 || arg !== "--")) : "";
  const parts: Part[] = [];
  for (const name of task.before) parts.push(...(await reader.partsOf(reader, lineOf([...call, name]), place)));
  for (const [at, text] of task.commands.entries()) {
    const script = at === task.commands.length - 1 ? `${text} ${passed}`.trim() : text;
    const isBound = values.length < Object.keys(task.env ?? {}).length && locate(reader, call[0] ?? "", place.cwd);
    const needsRunner = isBound || (args.length > 0 && !files.appendsArguments);
    const found = await reader.partsOf(reader, script, own);
    parts.push(
      ...found.map((part) => (needsRunner ? { ...part, unresolved: part.unresolved ?? "the task's variables" } : part)),
    );
  }
  for (const name of task.after) parts.push(...(await reader.partsOf(reader, lineOf([...call, name]), place)));
  return joinComparisons(withoutServiceUsers(parts));
}

/** A task may compile the program that it starts: as a target, in an earlier step, or by a rule for a source of that name. */
function isMadeFirst({ project }: Reader, program: string, earlier: Part[], targets?: ReadonlyMap<string, Task>) {
  if (!program.includes("/")) return false;
  const path = posix.normalize(program);
  const isOutput = ({ label }: Part) => [path, program].some((each) => `${label} `.includes(`-o ${each} `));
  const isItsSource = (each: string) => nativeSource.test(each) && posix.parse(each).name === posix.basename(path);
  return targets?.has(path) || earlier.some(isOutput) || [...project.paths].some(isItsSource);
}

async function partsOfTask(reader: Reader, files: TaskFiles, name: string, call: TaskCall, run: Run, program: string) {
  const found = await findTask(reader, files, name, pathFrom(run.cwd, call.folder));
  if (!found) return undefined;
  const { task, folder } = found;
  const key = `${files.call[0]} ${folder} ${name}`;
  if (reader.within.includes(key) || reader.within.length > deepestCall) return [];
  const why = whyNotNamed(name);
  if (why) return [refusal(run, why)];

  const file = findFile(reader.project, folder, ...files.names) ?? [];
  const body = await bodyOf({ ...reader, within: [...reader.within, key] }, files, task, call.args, {
    cwd: folder,
    env: run.env,
  });
  const targets = await reader.tasksIn(files, folder);
  const parts = body.map((part, at) => ({
    ...part,
    programs: part.programs.filter(({ name }) => !isMadeFirst(reader, name, body.slice(0, at), targets)),
    definedBy: [...new Set([file, part.definedBy].flat())],
  }));
  const isBarred = parts.some(({ role }) => role === "refused" || role === "comparison");
  const isIdle = parts.every(({ role }) => role === "advisory");
  const canCall = !isBarred && !isIdle && locate(reader, program, run.cwd) !== undefined;
  if (canCall && (isOneCheck(name, parts) || parts.some(({ unresolved }) => unresolved)))
    return [asOne(name, run, program, parts)];

  const named = readName(name);
  const split = separated(parts, named.role === "check").map((part): Part => {
    if (part.role === "own" || part.role === "unknown")
      return named.role === "generator" ? { ...part, role: "generator" } : part;
    if (named.role === "unknown" && part.role === "check") return { ...part, role: "unknown" };
    const isOnlyCheck = parts.every(({ role, kind }) => role !== "check" || kind === "other");
    const isNamedBetter = part.role === "check" && isOnlyCheck && named.role === "check";
    return isNamedBetter ? { ...part, kind: named.kind, produces: named.kind === "build" } : part;
  });
  const checks = split.filter(({ role }) => role === "check");
  const isAlone = (part: Part) => split.length === 1 || (checks.length === 1 && part === checks[0]);
  return split.map((part) =>
    isAlone(part) && part.run.cwd === run.cwd && !part.through
      ? { ...part, label: run.script, fix: part.mends && canCall ? run.script : part.fix }
      : {
          ...part,
          label: part.label.includes("\n") ? `${run.script} (${part.label.split("\n", 1)[0]} …)` : part.label,
        },
  );
}

/** The parts of the tasks that a command calls. Undefined if one of them is not defined in the project. */
export async function partsOfCall(
  reader: Reader,
  { runner: { files }, call }: { runner: TaskRunner; call: TaskCall },
  run: Run,
  [program = ""]: readonly string[],
): Promise<Part[] | undefined> {
  if (!files || call.packages.length > 0 || call.names.length === 0) return undefined;
  const parts: Part[] = [];
  for (const name of call.names) {
    const place = { cwd: pathFrom(run.cwd, call.folder), env: run.env };
    const start = (await files.callIn?.(reader.project, place.cwd)) ?? files.call;
    const own = call.names.length > 1 ? runOf([...start, name, ...call.args], place) : run;
    const found = await partsOfTask(
      reader,
      files,
      name,
      own === run ? call : { ...call, folder: "." },
      own,
      posix.basename(program),
    );
    if (!found) return undefined;
    parts.push(...found);
  }
  return parts;
}

/** The parts of the commands that another one starts. */
export async function partsOfInner(reader: Reader, commands: InnerCommand[], { env }: Place): Promise<Part[]> {
  if (reader.within.length > deepestCall) return [];
  const parts: Part[] = [];
  for (const { script, cwd, through } of commands) {
    const found = await reader.partsOf({ ...reader, within: [...reader.within, script] }, script, { cwd, env });
    const program = through?.argv[0] ?? "";
    const whole = asOne(script.split(" ").at(-1) ?? "", { script, cwd, env }, program, found);
    const isRunnable = found.length > 0 && !whole.mends && found.every(({ role }) => role !== "refused");
    const isShared = through && isRunnable && locate(reader, program, through.cwd);
    parts.push(...(isShared ? [{ ...whole, through }] : found));
  }
  return parts.map((part) => ({ ...part, isAdjusted: true, isPeer: true }));
}
