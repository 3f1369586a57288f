import { posix } from "node:path";
import { leadingFlags, words } from "../commands/arguments.ts";
import { effectOf } from "../commands/effects.ts";
import { readGitCall } from "../commands/git-call.ts";
import { withoutLauncher } from "../commands/launchers.ts";
import { recogniseCheck, taskCall, toolCall } from "../commands/recognise.ts";
import { readText } from "../files/project.ts";
import { readSteps } from "../shell/read-steps.ts";
import type { Step } from "../shell/step.ts";
import { branchTaken } from "./branch-taken.ts";
import { type Context, firstAnswer, fromAll, type Reader } from "./context.ts";
import { readName } from "./names.ts";
import {
  kindOfWhole,
  lineOf,
  type Part,
  type Place,
  partOf,
  pathFrom,
  type Run,
  refusal,
  runOf,
  useOf,
} from "./part.ts";
import { fetcherOf, locate, withoutAbsentLauncher } from "./programs.ts";
import { because, isChore, startsService, whyNotNamed, whyNotProgram, whyNotTool } from "./refusals.ts";
import { asksForCi, endsBadly } from "./script-signs.ts";
import { lacksTask, partsOfCall, partsOfInner } from "./task-parts.ts";
import { toolPart } from "./tool-use.ts";

/** The file of the project that a command runs, by itself or through an interpreter. */
function scriptFile({ project }: Context, argv: string[], cwd: string): { path: string; args: string[] } | undefined {
  const isInterpreter = (word: string) =>
    /^(?:(?:ba|z|da)?sh|node|tsx|ts-node|bun|deno|python[\d.]*|ruby|perl|php|run)$/.test(word);
  const bare = withoutLauncher(argv);
  const words = argv.slice(-bare.length);
  const at = words.findIndex(
    (word, index) => !isInterpreter(index === 0 ? (bare[0] ?? "") : word) && !word.startsWith("-"),
  );
  const path = pathFrom(cwd, words[at] ?? "");
  const isStarted = at > 0 || words.length < argv.length || words[0]?.includes("/");
  const isWrapper = toolCall([posix.basename(path)]) !== undefined;
  return isStarted && !isWrapper && project.paths.has(path) ? { path, args: words.slice(at + 1) } : undefined;
}

/** A script file is run whole, since it may depend on where it lies. Its text only says what it does. */
async function partOfFile(reader: Reader, run: Run, argv: string[], { path, args }: { path: string; args: string[] }) {
  const whole = (await readText(reader.project, ".", path)) ?? "";
  const isShell = (/\.(?:ba)?sh$/.test(path) || /^#!.*\b(?:ba|z|da)?sh\b/.test(whole)) && !reader.within.includes(path);
  const [argument] = args;
  const branch = isShell && argument && readSteps(whole) ? branchTaken(whole, argument) : undefined;
  const fileName = posix.basename(path).replace(/\.\w+$/, "");
  const [name, text] = argument && branch ? [argument, branch] : [fileName, whole];
  const steps = isShell ? (readSteps(text, run.cwd) ?? []) : [];
  const inner = (await partsOfSteps({ ...reader, within: [...reader.within, path] }, steps, run)).flat();
  const refused = inner.find(({ role }) => role === "refused");
  const why = whyNotNamed(name) ?? whyNotNamed(fileName) ?? whyNotProgram(argv) ?? refused?.why;
  if (why) return refusal(run, why, { startsService: inner.some((part) => part.startsService) });

  const checks = inner.filter(({ role }) => role === "check");
  const named = args.includes("--check") ? readName("check") : readName(name);
  const kind = named.kind === "other" && checks.length > 0 ? (checks[0]?.kind ?? "other") : named.kind;
  const mends = checks.some((check) => check.mends) && !endsBadly.test(text) && args.length === 0;
  return partOf(named.role === "own" && checks.length > 0 ? "check" : named.role, run, {
    kind: kindOfWhole(kind, checks),
    // Not all of its conditions can be followed, so it stands only for itself.
    uses: [useOf([path, ...args], run.cwd)],
    programs: [{ name: argv[0] ?? "", cwd: run.cwd }],
    definedBy: [path],
    produces: kind === "build",
    asksForCi: asksForCi(text),
    rewrites: mends,
    mends,
  });
}

/** What one simple command does. `written` is its text in the script. */
export async function partsOfCommand(reader: Reader, step: Step, place: Place, written?: string): Promise<Part[]> {
  const { project } = reader;
  const here = { cwd: step.cwd ?? place.cwd, env: { ...place.env, ...step.env } };
  const { cwd } = here;
  const asWritten: Run = { ...place, script: written ?? lineOf(step.argv) };
  if (--reader.allowance.commands < 0) return [refusal(asWritten, "its tasks call too many others")];
  if (
    step.argv.length === 0 ||
    step.argv
      .slice(1)
      .join(" ")
      .match(/^(?:--?version|version|-v|-V|--help)$/)
  )
    return [];

  const [moved] = reader.folders.has(cwd) ? [] : fromAll(reader, (each) => each.fromSources?.(step.argv, project, cwd));
  if (moved && step.literal) return partsOfCommand(reader, { ...step, ...moved }, place);

  const installed = withoutAbsentLauncher(reader, step.argv, cwd);
  const argv =
    (await firstAnswer(reader, ({ adapt }) => adapt?.(installed, project, cwd, reader.installed.hasPath))) ?? installed;
  const isReplaced = lineOf(argv) !== lineOf(step.argv);
  const labelled = (parts: Part[]) =>
    parts.map((part) => ({
      ...part,
      label: step.literal ? lineOf(step.argv) : asWritten.script,
      isAdjusted: part.isAdjusted || isReplaced,
    }));
  const run = step.literal && step.redirectsTo.length === 0 ? runOf(argv, here) : asWritten;

  // The hooks that these run are read from their settings.
  if (/^(?:pre-commit|prek|lefthook|lint-staged)$/.test(withoutLauncher(argv)[0] ?? "")) return [];
  const partsBehind = async () => {
    const behind = step.literal
      ? await firstAnswer(reader, (each) => each.commandsBehind?.(withoutLauncher(argv), project, cwd))
      : undefined;
    return behind && partsOfInner(reader, behind, here);
  };
  const tool = toolPart(reader, argv, here);
  if (tool) {
    const why = whyNotTool(argv);
    // A tool that may not be run may still stand for commands that may.
    const instead = why && (await partsBehind());
    if (instead) return instead;
    if (why || tool.why) return [refusal(run, why ?? tool.why ?? "")];
    if (step.literal && (tool.role === "check" || step.redirectsTo.length === 0)) return labelled([tool]);
    return [await expandedByShell(reader, tool, asWritten, step)];
  }
  if (fetcherOf(reader, step.argv) && !locate(reader, argv[0] ?? "", cwd)) return [refusal(run, because.downloads)];
  const inner = await partsBehind();
  if (inner) return inner;
  const file = scriptFile(reader, argv, cwd);
  if (file) return labelled([await partOfFile(reader, run, argv, file)]);

  const task = taskCall(withoutLauncher(argv));
  const called = task && (await partsOfCall(reader, task, run, argv));
  if (called) return called;
  if (task && (await lacksTask(reader, task, cwd))) return labelled([refusal(run, "the project has no such task")]);
  const isOwnCommand = task?.call.needsNoTask && task.call.names[0] !== "exec";
  const asProgram =
    task?.call.mayBeProgram && !isOwnCommand && (task.call.asProgram ?? [...task.call.names, ...task.call.args]);
  if (task && asProgram && step.literal && locate(reader, asProgram[0] ?? "", pathFrom(cwd, task.call.folder))) {
    return partsOfCommand(reader, { ...step, argv: asProgram, cwd: pathFrom(cwd, task.call.folder) }, place);
  }
  return labelled(
    otherProgram(run, { ...step, argv }, task, asProgram ? toolPart(reader, asProgram, here) : undefined),
  );
}

/** A tool whose arguments hold patterns or variables keeps the project's spelling of them. */
async function expandedByShell(reader: Reader, tool: Part, written: Run, step: Step): Promise<Part> {
  const [use] = tool.uses;
  const isSame = !tool.isAdjusted || !(tool.mends || use?.tool?.onlyLists);
  const part = {
    ...tool,
    label: written.script,
    run: written,
    isAdjusted: false,
    fix: tool.mends ? written.script : undefined,
  };
  const programs = [{ name: step.argv[0] ?? "", cwd: step.cwd ?? written.cwd }];
  if (isSame || tool.mends) return { ...part, programs, rewrites: tool.mends };
  // A tool that only lists is asked about its whole folder.
  const flags = use?.args.filter((arg) => arg.startsWith("-")) ?? [];
  return toolPart(reader, [...words(use?.name ?? ""), ...flags, "."], tool.run) ?? part;
}

function otherProgram(run: Run, step: Step, task: ReturnType<typeof taskCall>, launched: Part | undefined): Part[] {
  const tasks = task?.call.names ?? [];
  const { argv } = step;
  const cwd = step.cwd ?? run.cwd;
  const bare = withoutLauncher(argv);
  const details = { uses: launched?.uses ?? [useOf(bare, cwd)], programs: [{ name: argv[0] ?? "", cwd }] };
  const why = tasks.map(whyNotNamed).find(Boolean) ?? (launched ? whyNotTool(argv) : whyNotProgram(argv));
  if (why) return [refusal(run, why, { startsService: startsService(argv) })];
  if (launched)
    return [
      partOf(launched.role, run, { ...details, kind: launched.kind, rewrites: launched.mends, mends: launched.mends }),
    ];
  if (isChore(argv)) return [partOf("chore", run, details)];
  const invocation = recogniseCheck(argv);
  if (invocation)
    return [partOf("check", run, { ...details, kind: invocation.kinds[0] ?? "other", rewrites: invocation.rewrites })];
  // Only their names tell of the tasks of a runner whose files are not read.
  const named = task?.runner.files ? [] : tasks.map(readName);
  if (named[0] && named.every(({ role, kind }) => role === "check" && kind !== "format")) {
    return [partOf("check", run, { ...details, kind: named[0].kind })];
  }
  const effect = effectOf(step);
  if (readGitCall(argv) || (!effect.unknown && effect.writes.length === 0)) return [];
  const saysCheck = /^(?:check|lint|verify|validate)$/.test(bare[1] ?? "") || bare.includes("--check");
  if (saysCheck && !task && !bare.some((word) => /^--(?:fix|write)/.test(word))) {
    return [
      partOf("check", run, { ...details, kind: bare[1] === "lint" ? "lint" : "other", uses: [useOf(bare, cwd)] }),
    ];
  }
  const generates = bare.slice(0, 3).some((word) => /(?:^|[:-])(?:generate|codegen|typegen|gen)(?:$|[:-])/.test(word));
  return [partOf(generates ? "generator" : "unknown", run, details)];
}

/** The command that `xargs` runs. Its arguments are not known. */
export function behindXargs(step: Step): Step {
  if (step.argv[0] !== "xargs") return step;
  return { ...step, literal: false, argv: leadingFlags(step.argv.slice(1), words("-n -I -P -L -d")).rest };
}

export async function partsOfSteps(reader: Reader, steps: Step[], place: Place): Promise<Part[][]> {
  const parts: Part[][] = [];
  for (const step of steps) parts.push(await partsOfCommand(reader, behindXargs(step), place));
  return parts;
}
