import { posix } from "node:path";
import { escapeRegExp } from "@crossexamine/core/internal";
import type { Observed, Runner, TestSupport } from "../../contract/tests.ts";
import { findFile, folderWith } from "../../files/project.ts";
import { nameSeparator } from "../../runners/names.ts";
import { briefing, readObserved } from "../../runners/records.ts";
import { readComposerJson } from "../composer-json.ts";
import { phpunitSettings } from "../manifests.ts";
import { probedCopies } from "./probes.ts";
import { readLookUps } from "./reflection.ts";
import { readResults, reportName } from "./results.ts";
import { withoutDataSet } from "./test-code.ts";
import watcher from "./watch.php?raw";

const rootMarks = ["composer.json", ...phpunitSettings];

/** Matches a test or a group by the last part of its name. Pest reports a method's name as a sentence. */
function filterFor(names: readonly string[]): string {
  const patterns = names.map((name) => {
    const own = (withoutDataSet(name).split(nameSeparator).at(-1) ?? "").split("::").at(-1) ?? "";
    return own.split(/[ _/]/).map(escapeRegExp).join(".?");
  });
  return `/(?:^|\\W)(?:test_?)?(?:${patterns.join("|")})(?:$|::|\`|#|@| with data)/i`;
}

const runnerOf = (tool: "phpunit" | "pest"): Runner => ({
  async command(assignment) {
    const { project, test, only, watch, scriptsDir, outputDir } = assignment;
    const cwd = folderWith(project, test.path, rootMarks);
    const { programFolder = "vendor/bin", config } = (await readComposerJson(project, cwd)) ?? {};
    const has = (path: string) =>
      project.isInstalled(posix.join(project.root, cwd, path)) || project.paths.has(posix.join(cwd, path));
    const own = [`${programFolder}/${tool}`, `${programFolder}/simple-${tool}`].find(has);
    const autoloader = `${config?.["vendor-dir"] ?? "vendor"}/autoload.php`;
    // A PHPUnit of the system's does not know the project's classes.
    const bootstrap =
      !own && !findFile(project, cwd, ...phpunitSettings) && has(autoloader) ? ["--bootstrap", autoloader] : [];
    const argv = [
      ...(own ? ["php", own] : [tool]),
      ...["--colors=never", "--no-coverage", "--log-junit", posix.join(outputDir, reportName), ...bootstrap],
      ...(only ? [`--filter=${filterFor(only)}`] : []),
      posix.relative(cwd, test.path),
    ];
    if (!watch) return { argv, cwd, env: {} };
    const { scripts, env } = briefing(assignment);
    const settings = `auto_prepend_file="${posix.join(scriptsDir, "watch.php")}"\nopcache.enable_cli=0\n`;
    return {
      argv,
      cwd,
      // The empty entry stands for PHP's own folder of settings. Each PHP that the test starts reads these too.
      env: { ...env, PHP_INI_SCAN_DIR: `:${scriptsDir}` },
      scripts: {
        ...scripts,
        ...(await probedCopies(assignment, watch.code)),
        "watch.ini": settings,
        "watch.php": watcher,
      },
    };
  },

  report: readResults,

  async observed(assignment, watch) {
    const seen = readObserved(assignment, ["source_read", "git_read", "name_probe", "execution"]);
    const { observations, startsPrograms } = await readLookUps(assignment, watch);
    return {
      // Nothing shows which program a test starts, and only a PHP that runs a file is watched.
      observes: seen.observes.filter((what) => !startsPrograms || what === "name_probe"),
      observations: [...seen.observations, ...observations],
      executed: byFile(seen.executed),
    };
  },
});

/** Each probe reports by itself. */
function byFile(executed: Observed["executed"]): Observed["executed"] {
  return [...new Set(executed.map(({ path }) => path))].map((path) => {
    const own = executed.filter((each) => each.path === path);
    return { path, called: own.flatMap(({ called }) => called), loaded: own.flatMap(({ loaded }) => loaded) };
  });
}

export const tests: TestSupport = {
  runners: { phpunit: runnerOf("phpunit"), pest: runnerOf("pest") },

  /** Where Pest is installed, PHPUnit refuses to run even its own kind of test. */
  async detect(project, { path }) {
    const folder = folderWith(project, path, rootMarks);
    const usesPest =
      (await readComposerJson(project, folder))?.packages["pestphp/pest"] ??
      findFile(project, folder, "tests/Pest.php");
    return usesPest ? "pest" : "phpunit";
  },

  place: async (_project, _test, { tests }) => tests[0] ?? "tests",
  loadsAtRunTime: true,
  shortName: (name) => /\b(\w+)::(\w+)/.exec(name)?.slice(1).join(nameSeparator),
};
