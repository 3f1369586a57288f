import { basename, join, relative } from "node:path";
import type { Assignment, Runner, TestSupport } from "../../contract/tests.ts";
import { folderWith } from "../../files/project.ts";
import { nameSeparator } from "../../runners/names.ts";
import { hasInlineTests, withInlineTestsOf, withoutInlineTests } from "./inline-tests.ts";
import { readLibtest } from "./libtest.ts";

const pathOf = (parts: string[]) => parts.filter((part) => !["lib", "main", "mod"].includes(part)).join("::");

/** The target that holds the file, and the file's module in it. */
function targetOf({ project, test }: Assignment, crate: string): { flags: string[]; module: string } {
  const [top = "", ...parts] = relative(crate, test.path).replace(/\.rs$/, "").split("/");
  const [first = "", second = "", ...rest] = parts;
  if (top === "tests") return { flags: ["--test", first], module: pathOf(parts.slice(1)) };
  if (first === "bin") return { flags: ["--bin", second], module: pathOf(rest) };
  const inLibrary = project.paths.has(join(crate, "src/lib.rs")) && basename(test.path) !== "main.rs";
  return { flags: [inLibrary ? "--lib" : "--bins"], module: pathOf(parts) };
}

const cargo: Runner = {
  async command(assignment) {
    const { project, test, only } = assignment;
    const cwd = folderWith(project, test.path, ["Cargo.toml"]);
    const { flags, module } = targetOf(assignment, cwd);
    const filters = only?.map((name) => name.replaceAll(nameSeparator, "::")) ?? (module ? [`${module}::`] : []);
    // With one thread, a test's name and its result are printed apart, and other output can come between.
    const harness = ["--test-threads=2", "--color=never", ...filters.filter((name) => !name.startsWith("-"))];
    const argv = ["cargo", "test", "--offline", "--color=never", ...flags, "--", ...harness];
    return { argv, cwd, env: {} };
  },
  report: ({ project }, run) => readLibtest(run, project),
};

export const tests: TestSupport = {
  runners: { cargo },
  place: async () => "tests",
  inline: { has: hasInlineTests, without: withoutInlineTests, transplant: withInlineTestsOf },
};
