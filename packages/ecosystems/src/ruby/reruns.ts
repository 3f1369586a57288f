import { join } from "node:path";
import { words } from "../commands/arguments.ts";
import type { FailingTest, Reruns, RerunTool } from "../contract/reruns.ts";
import { statOf, textOf } from "../host/disk.ts";
import { every, withoutFlags, withoutOperands } from "../reruns/arguments.ts";
import { rspecValues } from "./commands.ts";
import { gemfiles, lockfiles } from "./gems.ts";

/** RSpec words an example without a title only as it runs, so a filter cannot see these words. */
const generatedTitle = / (?:is expected|should|example at) .*/;

const rspec: RerunTool = {
  commands: ["rspec"],
  name: "rspec",
  narrow(args, tests) {
    const files = every(tests, "file");
    const titles = every(tests, "name")?.flatMap((name) => ["-e", name.replace(generatedTitle, "")]) ?? [];
    const flags = withoutFlags(args, words("-e --example -E --example-matches"));
    return files && [...withoutOperands(flags, [...rspecValues, "-t", "--tag"]), "--no-fail-fast", ...titles, ...files];
  },
  keepGoing(args, output) {
    // A setting may stop the run too, which shows only in that nothing follows its one failure.
    const mayHaveStopped = /^\d+ examples?, 1 failure/m.test(output) && !/^[.*]*F[.*]/m.test(output);
    const wasTold = args.some((arg) => arg.startsWith("--fail-fast"));
    return (wasTold || mayHaveStopped) && !args.includes("--no-fail-fast") ? [...args, "--no-fail-fast"] : undefined;
  },
};

/** Rake hands the filter to a shell, so each character that a shell or a pattern could misread matches any. */
function nameFilter(tests: readonly FailingTest[]): string | undefined {
  const names = every(tests, "name")?.map((name) => name.replace(/[^\w#:]/gu, "."));
  return names && `/^(${names.join("|")})$/`;
}

const railsTest: RerunTool = {
  commands: ["rails test"],
  name: "minitest",
  narrow(args, tests) {
    const [filter, files] = [nameFilter(tests), every(tests, "file")];
    const flags = withoutOperands(withoutFlags(args, ["-n", "--name"], ["-f", "--fail-fast"]), ["-s", "--seed", "-e"]);
    return filter || files ? [...flags, ...(filter ? ["-n", filter] : []), ...(files ?? [])] : undefined;
  },
  keepGoing(args) {
    const patient = withoutFlags(args, [], ["-f", "--fail-fast"]);
    return patient.length < args.length ? patient : undefined;
  },
};

/** The tasks of Rake that run tests take their options from a variable. */
const rakeTask = (name: string, option: (tests: readonly FailingTest[]) => string | undefined): RerunTool => ({
  commands: [name === "rspec" ? "rake spec" : "rake test", "rake"],
  name,
  narrow(args, tests) {
    const choice = option(tests);
    return choice === undefined || args.length > 0 ? undefined : [choice];
  },
});

/** Only a file below one of the project's own folders in `lib` counts. Any other may be a gem's, wherever gems lie. */
function placesOfMissing(line: string, folders: readonly string[]): string[] | undefined {
  const [, path, top = ""] = /cannot load such file -- (([\w-]{1,99})\/[\w/-]{1,300})/.exec(line) ?? [];
  const libraries = folders
    .filter((folder) => gemfiles.some((name) => statOf(join(folder, name))))
    .map((folder) => join(folder, "lib"));
  if (path === undefined || !libraries.some((folder) => statOf(join(folder, top)))) return undefined;
  // A gem that extends another, as rack-test does Rack, shares that one's folder.
  const locked = folders.flatMap((folder) => lockfiles.map((name) => textOf(join(folder, name)) ?? "")).join("\n");
  const others = locked.split(/^(?=[A-Z])/m).filter((part) => !/^PATH\r?\n {2}remote: \.\r?$/m.test(part));
  if (others.some((part) => new RegExp(`^ {4}${top}[ _-]`, "m").test(part))) return undefined;
  return libraries.flatMap((folder) => words("rb so bundle").map((ending) => join(folder, `${path}.${ending}`)));
}

export const reruns: Reruns = {
  placesOfMissing,
  tools: [
    rspec,
    railsTest,
    rakeTask("minitest", (tests) => nameFilter(tests)?.replace(/.*/, "TESTOPTS=--name='$&'")),
    rakeTask("rspec", (tests) => {
      const files = every(tests, "file");
      if (!files?.every((file) => /^[\w./-]+$/.test(file))) return undefined;
      return files.length === 1 ? `SPEC=${files}` : `SPEC={${files}}`;
    }),
  ],
  conditionalSkip: {
    words: ["skip", "omit", "pending", "if:", "unless:"],
    pattern: /\b(?:skip|omit|pending)\b.{0,300} (?:if|unless) |\bomit_(?:if|unless)\b|, (?:if|unless|skip): [^"'t]/,
  },
};
