import { join } from "node:path";
import type { Runner } from "../../contract/tests.ts";
import { namePattern } from "../../runners/names.ts";
import { readReport } from "../../runners/records.ts";
import { observed, settingFor } from "./command.ts";
import { flagsOf, programFor } from "./package.ts";
import reporter from "./vitest-reporter.mjs?raw";

export const vitest: Runner = {
  async command(assignment) {
    const { project, test, only, scriptsDir } = assignment;
    const { file, ownWords, ...setting } = await settingFor(assignment, "vitest", { "reporter.mjs": reporter });
    const argv = [
      ...[programFor(project, test.path, "vitest"), "run", file],
      ...flagsOf(ownWords, ["--config", "-c", "--environment"], /^--(?:globals|dom)$/),
      ...[
        "--coverage.enabled=false",
        "--bail=0",
        "--reporter=default",
        `--reporter=${join(scriptsDir, "reporter.mjs")}`,
      ],
      ...(only ? [`--testNamePattern=${namePattern(only)}`] : []),
    ];
    return { ...setting, argv };
  },
  report: readReport,
  observed,
};
