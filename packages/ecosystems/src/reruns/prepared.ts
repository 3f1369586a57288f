// A prepared check is a script with a line for each build that CI makes first, and then the check.
import type { BuildRecord, CommandCheck } from "@crossexamine/core";
import type { ProjectFiles } from "../contract/project.ts";
import { laterRoundVariable } from "../contract/reruns.ts";
import { readSteps } from "../shell/read-steps.ts";
import { inlineScript } from "../shell/wrappers.ts";
import { asLeaf, type Leaf, shellText } from "./expand.ts";
import { shortestCall } from "./shortest-call.ts";

/** A step that fails only for want of a network must not keep the check from running. */
export const buildLine = (step: string): string =>
  `[ -n "$${laterRoundVariable}" ] || { ${step}; } >/dev/null 2>&1 || true\n`;

const buildLines = new RegExp(`\\[ -n "\\$${laterRoundVariable}" \\] [^]*2>&1 \\|\\| true\\n`);

function withScript(check: CommandCheck, change: (script: string, builds: RegExpExecArray) => string) {
  const script = inlineScript(check.argv) ?? "";
  const builds = buildLines.exec(script);
  return builds
    ? { ...check, argv: check.argv.map((word) => (word === script ? change(script, builds) : word)) }
    : undefined;
}

/** Undefined if the check is not a prepared one. */
export const withoutBuilds = (check: CommandCheck): CommandCheck | undefined =>
  withScript(check, (script) => script.replace(buildLines, ""));

/** The prepared check with these commands in place of its own. */
export function afterBuilds(prepared: CommandCheck, leaves: readonly Leaf[]): CommandCheck | undefined {
  if (!leaves.every(({ standsAlone }) => standsAlone)) return undefined;
  const commands = leaves.map((leaf) => shellText(leaf, prepared.cwd)).join(" && ");
  return withScript(prepared, (script, builds) => script.slice(0, builds.index) + builds[0] + commands);
}

/** Another command after the builds of a prepared check. */
export const withBuildsOf = (prepared: CommandCheck, check: CommandCheck): CommandCheck | undefined =>
  afterBuilds(prepared, [asLeaf(check)]);

const stepOfLine = /\] \|\| \{ (.*?); \} >\/dev\/null/gs;

/** Whether a run has had the builds of a prepared check already, each as the one plain command that it is there. */
export async function hadBuildsOf(prepared: CommandCheck, builds: readonly BuildRecord[], project: ProjectFiles) {
  const spelled = async (argv: string[]) => JSON.stringify(await shortestCall({ argv, cwd: prepared.cwd }, project));
  const passed = builds.filter(({ exitCode, cwd }) => exitCode === 0 && cwd === prepared.cwd);
  const made = await Promise.all(passed.map(({ argv }) => spelled(argv)));
  const wasMade = async ([, text = ""]: RegExpMatchArray) => {
    const [step, another] = readSteps(text) ?? [];
    const isPlain = step?.literal && !another && Object.keys({ ...prepared.env, ...step.env }).length === 0;
    return isPlain && made.includes(await spelled(step.argv));
  };
  const lines = [...(inlineScript(prepared.argv) ?? "").matchAll(stepOfLine)];
  return lines.length > 0 && (await Promise.all(lines.map(wasMade))).every(Boolean);
}
