import { basename, join, relative } from "node:path";
import type { Assignment, Observed, TestCommand } from "../../contract/tests.ts";
import { briefing, readObserved } from "../../runners/records.ts";
import access from "./access.cjs?raw";
import calls from "./calls.cjs?raw";
import coverage from "./coverage.cjs?raw";
import observe from "./observe.cjs?raw";
import { packagesAbove } from "./package.ts";
import reflection from "./reflection.cjs?raw";
import stacks from "./stacks.cjs?raw";
import task from "./task.cjs?raw";

const shared = {
  "task.cjs": task,
  "observe.cjs": observe,
  "access.cjs": access,
  "calls.cjs": calls,
  "coverage.cjs": coverage,
  "reflection.cjs": reflection,
  "stacks.cjs": stacks,
};

/** The variables of a test script that decide how code loads. */
const loadingVariable = /^(NODE_OPTIONS|NODE_ENV|BABEL_ENV|TS_NODE_\w+)=(.*)$/;

interface Setting extends Omit<TestCommand, "argv"> {
  /** The test file, as seen from `cwd`. */
  file: string;
  /** The words of the project's own command for this runner. */
  ownWords: string[];
}

/** Where and how the project itself would start a runner, with our scripts beside it. */
export async function settingFor(
  assignment: Assignment,
  mark: string,
  scripts: Record<string, string> = {},
): Promise<Setting> {
  const { project, test, watch, scriptsDir } = assignment;
  const packages = await packagesAbove(project, test.path);
  const uses = packages.flatMap(({ folder, testCommands }) =>
    testCommands
      .filter((words) => words.some((word) => basename(word, ".js") === mark))
      .map((words) => ({ folder, words })),
  );
  const { folder: cwd, words } = uses[0] ?? { folder: packages[0]?.folder ?? ".", words: [] };

  const brief = briefing(assignment);
  const env: Record<string, string> = { ...brief.env };
  for (const [, name, value] of words.map((word) => loadingVariable.exec(word) ?? []))
    if (name && value) env[name] = value;
  Object.assign(env, assignment.env);
  const options = [
    env.NODE_OPTIONS,
    words.find((word) => word === "--experimental-vm-modules"),
    watch && `--require ${JSON.stringify(join(scriptsDir, "observe.cjs"))}`,
  ].filter(Boolean);
  if (options.length > 0) env.NODE_OPTIONS = options.join(" ");

  const file = `./${relative(cwd, test.path)}`;
  return { cwd, env, file, ownWords: words, scripts: { ...brief.scripts, ...shared, ...scripts } };
}

export const observed = (assignment: Assignment): Observed =>
  readObserved(assignment, ["write", "source_read", "git_read", "name_probe", "execution"]);
