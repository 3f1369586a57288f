import { posix } from "node:path";
import type { CommandCheck } from "@crossexamine/core";
import { taskRunners } from "../commands/recognise.ts";
import { buildLine } from "../reruns/prepared.ts";
import { quote } from "../shell/quote.ts";
import type { Context, Reader } from "./context.ts";
import { givenFiles, type ReachingFiles, withFiles } from "./given-files.ts";
import { nameOf } from "./merge.ts";
import { type Found, lineOf, type Run, runOf, scriptAt } from "./part.ts";
import { locate, runnable } from "./programs.ts";
import { settingsFiles } from "./reach.ts";
import type { ProjectCheck } from "./types.ts";

/** Why this machine cannot run a check. */
export async function whyNotHere(
  context: Context,
  { programs, uses, preparation }: Found,
): Promise<string | undefined> {
  for (const folder of new Set(uses.map(({ cwd }) => cwd))) {
    for (const { lacksDependencies } of context.supports.values()) {
      if (await lacksDependencies?.(context.project, folder, context.installed.hasPath)) {
        return `the dependencies of ${folder} are not installed`;
      }
    }
  }
  // A program with a path may be one that an earlier step builds.
  const isBuilt = (name: string) => name.includes("/") && (preparation?.length ?? 0) > 0;
  const missing = programs.find(({ name, cwd }) => !/[$*]/.test(name) && !isBuilt(name) && !locate(context, name, cwd));
  return missing && `${missing.name} is not installed`;
}

/** The project's own task that rewrites with the same program. */
async function fixingTask(reader: Reader, { uses, run }: Found): Promise<string | undefined> {
  const programs = uses.map(({ name }) => name.replace(/^biome .*/, "biome"));
  for (const { files } of taskRunners()) {
    const names = [...((files && (await reader.tasksIn(files, run.cwd)))?.keys() ?? [])];
    const byLikelihood = [/fix/, /^(?:format|fmt)/].flatMap((pattern) => names.filter((name) => pattern.test(name)));
    for (const name of byLikelihood) {
      const call = [...((await files?.callIn?.(reader.project, run.cwd)) ?? files?.call ?? []), name];
      const parts = await reader.partsOf(reader, lineOf(call), { cwd: run.cwd, env: {} });
      const mending = parts.find(
        (part) => part.mends && part.uses.some((use) => programs.includes(use.name.replace(/^biome .*/, "biome"))),
      );
      if (mending) return locate(reader, call[0] ?? "", run.cwd) ? lineOf(call) : mending.fix;
    }
  }
  return undefined;
}

export const labelOf = ({ run, label, foundIn, through }: Found): string =>
  foundIn === "settings"
    ? label
    : through
      ? nameOf(through.cwd, lineOf(through.argv))
      : nameOf(run.cwd, label.replaceAll(` ${givenFiles}`, ""));

/** One check from those that share a name: a single one, or several packages that one command serves. */
export async function finish(
  reader: Reader,
  group: readonly [Found, ...Found[]],
  reach: ReachingFiles,
): Promise<ProjectCheck> {
  const [first] = group;
  const { reachedBy } = reach;
  const { kind, foundIn, through, preparation = [] } = first;
  const env = group.some(({ asksForCi }) => asksForCi)
    ? { ...first.run.env, CI: "", GITHUB_ACTIONS: "" }
    : first.run.env;
  const selected = group.flatMap((each) => each.through?.select ?? []);
  const whole = through
    ? runOf([...through.argv, ...new Set(selected)], { cwd: through.cwd, env })
    : { ...first.run, env };
  const run = first.takesFiles && reachedBy.length > 0 ? withFiles(reader, first, whole, reach) : whole;
  const checkOf = (each: Run): CommandCheck => ({ type: "command", kind, ...runnable(reader, each), foundIn });

  const steps = new Set(
    preparation.map(({ run: step, through }) =>
      scriptAt(through ? runOf(through.argv, { ...step, cwd: through.cwd }) : step, run),
    ),
  );
  const prepared = [...steps].map(buildLine).join("") + run.script;
  const own = kind === "lint" || kind === "format" ? await fixingTask(reader, first) : undefined;
  const fix = (own ?? first.fix)?.replaceAll(
    givenFiles,
    lineOf(reachedBy.map((path) => posix.relative(`/${run.cwd}`, `/${path}`))) || ".",
  );
  return {
    name: labelOf(first),
    check: checkOf(run),
    ...(steps.size > 0 && !through && { prepared: checkOf({ cwd: run.cwd, env, script: prepared }) }),
    declaredIn: [...new Set(group.flatMap(({ declaredIn }) => declaredIn))],
    rewrites: first.rewrites ?? false,
    ...(fix && { fix: first.run.cwd === "." ? fix : `cd ${quote(first.run.cwd)} && ${fix}` }),
    definedBy: [
      ...new Set(
        group.flatMap(({ definedBy, uses }) => [...definedBy, ...uses.flatMap((use) => settingsFiles(reader, use))]),
      ),
    ],
    reachedBy,
  };
}
