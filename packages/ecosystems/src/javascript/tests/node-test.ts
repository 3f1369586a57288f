import { join } from "node:path";
import { escapeRegExp } from "@crossexamine/core/internal";
import type { Runner, TestFile } from "../../contract/tests.ts";
import { nameSeparator } from "../../runners/names.ts";
import { readReport } from "../../runners/records.ts";
import { observed, settingFor } from "./command.ts";
import reporter from "./node-reporter.cjs?raw";
import { flagsOf, programFor } from "./package.ts";

const loadingFlags = ["--import", "--require", "-r", "--loader", "--experimental-loader", "--conditions"];
const loadingSwitches = /^--(?:experimental-(?!test-coverage)|expose-gc$|enable-source-maps$)/;

const startsSubtest = /\.test\(\s*["'`]/;

/** Node matches a test's own name alone. It looks into every suite, but into a test only if that matches too. */
function filterFor(names: readonly string[], { content }: TestFile): string[] {
  const levels = names.flatMap((name) => name.split(nameSeparator).slice(startsSubtest.test(content) ? 0 : -1));
  return [...new Set([...names, ...levels])].map((name) => `--test-name-pattern=^${escapeRegExp(name)}$`);
}

export const nodeTest: Runner = {
  async command(assignment) {
    const { project, test, only = [], scriptsDir } = assignment;
    const { file, ownWords, ...setting } = await settingFor(assignment, "--test", { "reporter.cjs": reporter });
    const own = flagsOf(ownWords, loadingFlags, loadingSwitches);
    const needsTsx = own.length === 0 && /\.[cm]?tsx?$/.test(file) && programFor(project, test.path, "tsx") !== "tsx";
    const loading = needsTsx ? ["--import", "tsx"] : own;
    const reporting = [`--test-reporter=${join(scriptsDir, "reporter.cjs")}`, "--test-reporter-destination=stdout"];
    return { ...setting, argv: ["node", ...loading, "--test", ...reporting, ...filterFor(only, test), file] };
  },
  report: readReport,
  observed,
};
