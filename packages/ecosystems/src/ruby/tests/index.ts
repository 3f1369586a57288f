import { posix } from "node:path";
import { observationKinds } from "@crossexamine/core";
import type { Runner, TestSupport } from "../../contract/tests.ts";
import { findFile, folderWith, matching } from "../../files/project.ts";
import { realPathOf, statOf, textOf } from "../../host/disk.ts";
import { nameSeparator } from "../../runners/names.ts";
import { briefing, readObserved, readReport } from "../../runners/records.ts";
import { gemfiles, lockfiles } from "../gems.ts";
import { rakefiles } from "../rake.ts";
import access from "./access.rb?raw";
import bundling from "./bundle.rb?raw";
import reflection from "./reflection.rb?raw";
import reporting from "./report.rb?raw";
import minitestDriver from "./run_minitest.rb?raw";
import rspecDriver from "./run_rspec.rb?raw";
import task from "./task.rb?raw";
import trace from "./trace.rb?raw";
import watcher from "./watch.rb?raw";

const shared = {
  "task.rb": task,
  "report.rb": reporting,
  "access.rb": access,
  "reflection.rb": reflection,
  "trace.rb": trace,
  "crossexamine_watch.rb": watcher,
};

/** The folders that Rake's test task and RSpec put on the load path. They come before any installed copy of the gem. */
const loadPath = ["-Ilib", "-Itest", "-Ispec"];

/** JSON is a literal of Ruby's, once its keys have arrows and its strings interpolate nothing. */
const asRuby = (json: string) =>
  json.replace(/"(?:[^"\\]|\\.)*"|:/g, (token) => (token === ":" ? "=>" : token.replaceAll("#", "\\#")));

/** A link could lead to a secret, which the run would then be handed. */
const plainText = (path: string) => (realPathOf(path) === path && statOf(path)?.isFile() ? textOf(path) : undefined);

const runnerWith = (driver: string): Runner => ({
  async command(assignment) {
    const { project, test, watch, scriptsDir } = assignment;
    const cwd = folderWith(project, test.path, [...gemfiles, ...rakefiles, ".rspec"]);
    const { scripts, env } = briefing(assignment);
    // Installing a bundle always leaves a lockfile. Without one, the user runs the tests with the system's gems.
    const [lock, gemfile] = [lockfiles, gemfiles].map(
      (names) => names.flatMap((name) => plainText(posix.join(project.root, cwd, name)) ?? [])[0],
    );
    const bundle = lock !== undefined &&
      gemfile !== undefined &&
      findFile(project, cwd, ...gemfiles) && {
        "bundle.rb": bundling,
        "installed.lock": lock,
        "installed.gemfile": gemfile,
      };
    // By these variables, each Ruby that the test starts is watched too.
    const watching = { RUBYLIB: scriptsDir, RUBYOPT: `${assignment.env?.RUBYOPT ?? ""} -rcrossexamine_watch` };
    return {
      argv: [
        "ruby",
        ...(bundle ? ["-r", posix.join(scriptsDir, "bundle.rb")] : []),
        ...loadPath,
        posix.join(scriptsDir, "run.rb"),
      ],
      cwd,
      // Rails would otherwise spread the tests over processes, and Bootsnap load them without compiling.
      env: { ...env, PARALLEL_WORKERS: "1", DISABLE_BOOTSNAP: "1", ...(watch && watching) },
      scripts: { ...shared, ...bundle, "task.rb.txt": asRuby(scripts["task.json"]), "run.rb": driver },
    };
  },
  report: readReport,
  observed: (assignment) => readObserved(assignment, [...observationKinds, "execution"]),
});

export const tests: TestSupport = {
  runners: { rspec: runnerWith(rspecDriver), minitest: runnerWith(minitestDriver) },

  async detect(project, { path, content }) {
    if (/\bRSpec\b/.test(content)) return "rspec";
    if (/\bTest::Unit\b/.test(content)) return undefined;
    if (/\bminitest\b/i.test(content) || !path.endsWith("_spec.rb")) return "minitest";
    // Both have specs that start with `describe`.
    const helpers = await Promise.all(matching(project, /(?:^|\/)spec_helper\.rb$/).map(project.read));
    return helpers.some((text) => text?.includes("minitest/")) ? "minitest" : "rspec";
  },

  async place(_project, { path }, folders) {
    const usual = path.endsWith("_spec.rb") ? "spec" : "test";
    // A test may find its helper by a relative path, which is simplest from the top.
    const top = folders.tests.map((folder) => new RegExp(`^(?:.*?/)??${usual}(?=/|$)`).exec(folder)?.[0]).find(Boolean);
    return top ?? folders.tests[0] ?? usual;
  },

  loadsAtRunTime: true,
  shortName: (name) => (/^[\w:]+#test_/.test(name) ? name.replace("#", nameSeparator) : undefined),
};
