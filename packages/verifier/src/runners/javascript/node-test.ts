import { join } from "node:path";
import { escapeRegExp, nameSeparator } from "../names.ts";
import { readReport } from "../records.ts";
import type { Runner } from "../runner.ts";
import { settingFor, sighting } from "./command.ts";
import reporter from "./node-reporter.cjs?raw";
import { flagsOf, programFor } from "./package.ts";

const loadingFlags = ["--import", "--require", "-r", "--loader", "--experimental-loader", "--conditions"];
const loadingSwitches = /^--(?:experimental-(?!test-coverage)|expose-gc$|enable-source-maps$)/;

/** Node matches each level's name alone, and skips what is inside a test that does not match. */
const filterFor = (names: readonly string[]) =>
  [...new Set(names.flatMap((name) => [name, ...name.split(nameSeparator)]))].map(
    (name) => `--test-name-pattern=^${escapeRegExp(name)}$`,
  );

export const nodeTest: Runner = {
  name: "node:test",
  language: "javascript",
  async command(assignment) {
    const { project, test, only = [], scriptsDir } = assignment;
    const { file, ownWords, ...setting } = await settingFor(assignment, "--test", { "reporter.cjs": reporter });
    const own = flagsOf(ownWords, loadingFlags, loadingSwitches);
    const needsTsx = own.length === 0 && /\.[cm]?tsx?$/.test(file) && programFor(project, test.path, "tsx") !== "tsx";
    const loading = needsTsx ? ["--import", "tsx"] : own;
    const reporting = [`--test-reporter=${join(scriptsDir, "reporter.cjs")}`, "--test-reporter-destination=stdout"];
    return { ...setting, argv: ["node", ...loading, "--test", ...reporting, ...filterFor(only), file] };
  },
  report: readReport,
  sighting,
};
