import { join } from "node:path";
import type { Runner } from "../../contract/tests.ts";
import { namePattern } from "../../runners/names.ts";
import { readReport } from "../../runners/records.ts";
import { observed, settingFor } from "./command.ts";
import reporter from "./mocha-reporter.cjs?raw";
import { flagsOf, programFor } from "./package.ts";

const loadingFlags = ["--require", "-r", "--import", "--loader", "--config", "--file", "--ui", "-u", "--timeout", "-t"];

export const mocha: Runner = {
  async command(assignment) {
    const { project, test, only, scriptsDir } = assignment;
    const { file, ownWords, ...setting } = await settingFor(assignment, "mocha", { "reporter.cjs": reporter });
    const afterProgram = ownWords.slice(ownWords.findIndex((word) => word.endsWith("mocha")));
    const argv = [
      ...[programFor(project, test.path, "mocha"), file, ...flagsOf(afterProgram, loadingFlags)],
      ...["--exit", "--full-trace", "--no-bail", "--no-parallel", "--reporter", join(scriptsDir, "reporter.cjs")],
      ...(only ? ["--grep", namePattern(only)] : []),
    ];
    return { ...setting, argv };
  },
  report: readReport,
  observed,
};
