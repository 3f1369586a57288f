// Every test file is still loaded, since one often relies on what another has required. Only tests are left out.
import { words } from "../../commands/arguments.ts";
import type { ReachCall, ReachTool, Selection } from "../../contract/reach.ts";
import { readText } from "../../files/project.ts";
import { filesGiven, selectFiles, splitArguments } from "../../reach/operands.ts";
import { rspecValues, rubocopValues } from "../commands.ts";
import { rakefiles } from "../rake.ts";

const unit = "test files";

/** A part of the tests would miss a threshold that the whole meets. */
async function hasThreshold({ project, cwd, paths, roleOf, textOf }: ReachCall): Promise<boolean> {
  const texts = [
    await readText(project, cwd, ".simplecov"),
    ...paths.filter((path) => roleOf(path) === "tests").map(textOf),
  ];
  return texts.some((text = "") => /minimum_coverage|coverage_drop/.test(text));
}

const rspec: ReachTool = {
  commands: ["rspec"],
  dependsOn: "shared run",
  settings: /(?:^|\/)\.rspec$/,
  async select(call) {
    const { args, settings, reached } = call;
    const split = splitArguments(args, {
      valued: [...rspecValues, "-t", "--tag"],
      bare: words("--color -w --warnings -b"),
    });
    const findsOtherwise = /--(?:pattern|default-path|exclude-pattern|only-failures)|(?:^|\s)-P\b/.test(
      `${args.join(" ")} ${settings}`,
    );
    if (!split || findsOtherwise || (await hasThreshold(call))) return undefined;
    const operands = split.operands.length > 0 ? split.operands : ["spec"];
    const all = filesGiven(operands, call)?.filter((path) => path.endsWith("_spec.rb"));
    if (!all?.length) return undefined;
    // No example has the number 0.
    const spared = all.filter((path) => !reached.has(path)).map((path) => `${path}[0]`);
    return {
      all,
      picked: all.filter((path) => reached.has(path)),
      unit,
      args: [...split.flags, ...operands, ...spared],
    };
  },
};

const testClassesIn = (text: string) =>
  [...text.matchAll(/^[ \t]{0,40}class (?:\w{1,99}::){0,9}(\w*Test\w*) </gm)].map(([, name = ""]) => name);

/** `option` spells the flag that leaves out the tests which match a pattern. */
async function selectClasses(call: ReachCall, option: (pattern: string) => string): Promise<Selection | undefined> {
  const { args, paths, reached, roleOf, textOf } = call;
  const all = paths.filter((path) => path.startsWith("test/") && roleOf(path) === "test");
  const usesOther = paths.some((path) => path.startsWith("test/") && /\bTest::Unit\b|test[/-]unit/.test(textOf(path)));
  if (args.length > 0 || all.length === 0 || usesOther || (await hasThreshold(call))) return undefined;
  const picked = all.filter((path) => reached.has(path));
  const kept = new Set(picked.map(textOf).flatMap(testClassesIn));
  const spared = new Set(
    all
      .map(textOf)
      .flatMap(testClassesIn)
      .filter((name) => !kept.has(name)),
  );
  // A nested class may share its last name with a spared one, but only if a picked file declares that name.
  const limited = spared.size > 0 ? [option(`/(^|::)(${[...spared].join("|")})#/`)] : [];
  return spared.size > 0 || picked.length === 0 ? { all, picked, unit, args: limited } : undefined;
}

const railsTest: ReachTool = {
  commands: ["rails test"],
  dependsOn: "shared run",
  select: (call) => selectClasses(call, (pattern) => `--exclude=${pattern}`),
};

const rakeTest: ReachTool = {
  commands: ["rake test"],
  dependsOn: "shared run",
  async select(call) {
    const text = (await readText(call.project, call.cwd, ...rakefiles)) ?? "";
    const runsOnlyTests =
      /\b(?:Rake|Minitest)::TestTask\b/.test(text) &&
      !/\.options\b|TESTOPTS|\btask[ (]:?["']?test\b|TestTask\.\w+[ (]:?test(?::| =>)|\bspec\//.test(text);
    const hasTestsElsewhere = call.paths.some((path) => call.roleOf(path) === "test" && !path.startsWith("test/"));
    return runsOnlyTests && !hasTestsElsewhere
      ? selectClasses(call, (pattern) => `TESTOPTS=--exclude='${pattern}'`)
      : undefined;
  },
};

const rubocop: ReachTool = {
  commands: ["rubocop"],
  // It finds a method that two files of one class both define.
  dependsOn: "imports",
  settings: /(?:^|\/)\.rubocop[\w-]*\.yml$/,
  select(call) {
    const flags = {
      valued: [...rubocopValues, "--only", "--except"],
      bare: words("-P --parallel -D --force-exclusion"),
    };
    const selection = selectFiles(call, flags, /\.rb$/, ["--force-exclusion"]);
    // A file that the project names itself is judged although the settings exclude it.
    return call.args.some((arg) => arg.endsWith(".rb"))
      ? undefined
      : selection && { ...selection, mayOverreport: true };
  },
};

export const tools: ReachTool[] = [rspec, railsTest, rakeTest, rubocop];
