import { dirname, join, relative } from "node:path";
import { observationKinds } from "@crossexamine/core";
import type { Project, Runner, TestSupport } from "../../contract/tests.ts";
import { foldersUp, folderWith } from "../../files/project.ts";
import { briefing, readObserved, readReport } from "../../runners/records.ts";
import { virtualEnvNames } from "../environments.ts";
import access from "./crossexamine_access.py?raw";
import reflection from "./crossexamine_reflection.py?raw";
import shared from "./crossexamine_task.py?raw";
import trace from "./crossexamine_trace.py?raw";
import { examples } from "./example.ts";
import driver from "./run_pytest.py?raw";
import childStart from "./sitecustomize.py?raw";

const rootMarks = ["pytest.ini", "pyproject.toml", "tox.ini", "setup.cfg", "setup.py"];

function interpreterFor({ root, isInstalled }: Project, path: string): string {
  const environments = foldersUp(dirname(path)).flatMap((folder) => virtualEnvNames.map((name) => join(folder, name)));
  const own = environments.map((folder) => join(root, folder, "bin", "python")).find(isInstalled);
  return own ?? (process.env.VIRTUAL_ENV ? join(process.env.VIRTUAL_ENV, "bin", "python") : "python3");
}

const pytest: Runner = {
  async command(assignment) {
    const { project, test, scriptsDir, outputDir } = assignment;
    const cwd = folderWith(project, test.path, rootMarks);
    const { scripts, env } = briefing(assignment);
    const flags = ["-q", "--tb=short", "--color=no", "-o", `cache_dir=${join(outputDir, "cache")}`];
    return {
      argv: [
        interpreterFor(project, test.path),
        join(scriptsDir, "run_pytest.py"),
        `./${relative(cwd, test.path)}`,
        ...flags,
      ],
      cwd,
      env,
      scripts: {
        ...scripts,
        "run_pytest.py": driver,
        "sitecustomize.py": childStart,
        "crossexamine_task.py": shared,
        "crossexamine_access.py": access,
        "crossexamine_reflection.py": reflection,
        "crossexamine_trace.py": trace,
      },
    };
  },
  report: readReport,
  observed: (assignment) => readObserved(assignment, [...observationKinds, "execution"]),
};

export const tests: TestSupport = {
  runners: { pytest },
  place: async (_project, _test, { tests }) => tests[0],
  loadsAtRunTime: true,
  shortName(name, path) {
    const module = path.replace(/\.py$/, "").replaceAll("/", ".");
    return name.startsWith(module) ? name.slice(module.length).replace(/^(?:::|\.)/, "") : undefined;
  },
  examples,
};
