import { posix } from "node:path";
import { observationKinds } from "@crossexamine/core";
import { escapeRegExp } from "@crossexamine/core/internal";
import * as z from "zod/mini";
import type { Assignment, Runner, TestSupport } from "../../contract/tests.ts";
import { folderWith } from "../../files/project.ts";
import { plainLines } from "../../output/lines.ts";
import { nameSeparator } from "../../runners/names.ts";
import { briefing, parseJsonLines, readObserved, readOutputFile, readReport } from "../../runners/records.ts";
import { mixFile, topOf } from "../mix-file.ts";
import { readCompiler } from "../output/compiler.ts";
import { executedIn } from "./executed.ts";
import reporter from "./report.exs?raw";
import watcher from "./watch.exs?raw";

/** JSON's strings and lists are Elixir's, once they interpolate nothing. */
const literal = (value: string | readonly string[]) => JSON.stringify(value).replaceAll("#", "\\#");

/** ExUnit's filters for a name, which may be that of a test, a group or a module, with or without what is around it. */
function filtersFor(name: string): string[] {
  const parts = name.split(nameSeparator).map(escapeRegExp);
  const inner = parts.length > 1 ? [parts.slice(1).join(" ")] : [];
  const start = parts.length > 2 ? "" : "(.* )?";
  return [
    `test: ${literal(`^(?!doctest )(\\w+ ${start}(${[parts.join(" "), ...inner].join("|")}))$`)}`,
    `describe: ${literal(`^(${[parts.join(" "), ...inner].join("|")})$`)}`,
    `module: ${literal(`^Elixir\\.${parts.join(" ")}$`)}`,
  ];
}

function taskOf({ test, only = [], watch, outputDir, testPaths }: Assignment): string {
  const { code = [], other = [], names = [] } = watch ?? {};
  const values = { test: test.path, output: outputDir, test_paths: testPaths, code, other, names };
  const entries = Object.entries(values).map(([key, value]) => `${key}: ${literal(value)}`);
  return `[${entries.join(", ")}, only: [${only.flatMap(filtersFor).join(", ")}]]`;
}

function compileErrorsIn(output: string): string[] {
  const errors: string[] = [];
  const ignore = () => {};
  readCompiler(plainLines(output), {
    failure: (_, { message }) => errors.push(message),
    summary: ignore,
    passingLog: ignore,
    source: ignore,
  });
  return errors;
}

const Called = z.object({ path: z.string(), name: z.string() });

const exunit: Runner = {
  async command(assignment) {
    const { project, test, only, watch, scriptsDir } = assignment;
    const cwd = folderWith(project, test.path, [mixFile]);
    const scripts = { "report.exs": reporter, ...(watch && { "watch.exs": watcher }) };
    return {
      argv: [
        "elixir",
        ...Object.keys(scripts).flatMap((name) => ["-r", posix.join(scriptsDir, name)]),
        ...["-S", "mix", "test", posix.relative(cwd, test.path)],
        // A doctest is part of the product, so it may differ between the two states.
        ...["--exclude", only?.length ? "test" : "test_type:doctest"],
        ...["--formatter", "Crossexamine.Report", "--formatter", "ExUnit.CLIFormatter", "--no-color"],
      ],
      cwd,
      env: { ...briefing(assignment).env, MIX_ENV: "test" },
      cache: posix.join(project.root, await topOf(project, cwd), "_build"),
      scripts: { ...scripts, "task.exs": taskOf(assignment) },
    };
  },

  report(assignment, run) {
    const report = readReport(assignment, run);
    if (report.tests.length > 0 || run.exitCode === 0) return report;
    return { ...report, problems: [...report.problems, ...compileErrorsIn(`${run.stdout}\n${run.stderr}`)] };
  },

  async observed(assignment, { code }) {
    const seen = readObserved(assignment, [...observationKinds, "execution"]);
    const called = parseJsonLines(readOutputFile(assignment.outputDir, "called.jsonl"), Called);
    for (const path of code) {
      const file = await assignment.parse(path, (await assignment.project.read(path)) ?? "");
      const names = called.filter((each) => each.path === path).map(({ name }) => name);
      if (file) seen.executed.push(executedIn(file, names));
    }
    return seen;
  },
};

const version = /(?<=@version |\bversion: )"[^"\n]*"/;

export const tests: TestSupport = {
  runners: { exunit },

  // Mix takes only a script for a test.
  detect: async (_, { path }) => (path.endsWith(".exs") ? "exunit" : undefined),

  async place(_project, _test, { tests, sources }) {
    const [, application = ""] = /^(.*?\/)??(?:test|lib)(?:\/|$)/.exec(tests[0] ?? sources[0] ?? "") ?? [];
    return `${application}test`;
  },

  async relabel(path, buggy, fixed) {
    if (posix.basename(path) !== mixFile) return undefined;
    const label = version.exec((await fixed.read(path)) ?? "")?.[0];
    return label && (await buggy.read(path))?.replace(version, () => label);
  },
};
