import { words } from "../../commands/arguments.ts";
import { byGoals, type Goal } from "../../commands/by-goals.ts";
import { byPrefix, compiled } from "../../commands/by-prefix.ts";
import type { Tool } from "../../contract/commands.ts";
import { does, goalAmong } from "./goals.ts";

const sbtTasks: [RegExp, Goal][] = [
  [/^(?:clean|reload|update|coverage(?:Report|Aggregate)?)$/, does.nothing],
  [/^(?:compile|package)$/, does.compile],
  [/^test(?:Full|Only)?$/, does.test],
  [/^testQuick$/, { ...does.test, subset: ["testQuick"] }],
  [/^scalafmt(?:Sbt)?Check(?:All)?$/, does.checkFormat],
  [/^scalafmt(?:All|Sbt)?$/, does.format],
  [/^(?:scalastyle|scapegoat)$/, does.lint],
  [/^publish\w*$/, { startsMore: true }],
];

/** One command of sbt, such as `+core/Test/compile`, `testOnly *CartSpec` or `scalafixAll --check`. */
function sbtCommand(command: string): Goal | undefined {
  if (command.startsWith("++")) return /^\+\+ ?[\d.x*]+!?$/.test(command) ? does.nothing : undefined;
  const [path = "", ...args] = words(command.replace(/^\+ ?/, "").replace(/ ?\/ ?/g, "/"));
  const scopes = path.split(/[/:]/);
  const task = scopes.pop() ?? "";
  const isLinter = /^scalafix(?:All)?$/.test(task);
  const goal: Goal | undefined = isLinter
    ? args.includes("--check")
      ? does.lint
      : does.format
    : goalAmong(sbtTasks, task);
  const projects = scopes.filter((scope) => !/^(?:[Tt]est|[Cc]ompile)$/.test(scope));
  return goal && { ...goal, subset: [...(goal.subset ?? []), ...projects, ...(isLinter ? [] : args)] };
}

const sbt = byGoals(["sbt", "sbtn"], {
  goal: sbtCommand,
  // One argument may hold several commands.
  normalise: (args) => args.flatMap((arg) => arg.split(";").flatMap((command) => command.trim() || [])),
  valued: words("-mem -java-home -sbt-version"),
  unless: words("-version -V -help"),
  startingMore: words("-java-home -sbt-jar --client -client"),
});

const millTasks: [RegExp, Goal][] = [
  [/^clean$/, does.nothing],
  [/^(?:compile|jar|assembly)$/, does.compile],
  [/^test(?:Forked|Cached|Local)?$/, does.test],
  [/^checkFormat(?:All)?$/, does.checkFormat],
  [/^reformat(?:All)?$/, does.format],
];

/** A task of Mill, such as `core.test` or `__.compile`. Two underscores stand for every module. */
function millTask(path: string): Goal | undefined {
  const modules = path.split(/[./]/);
  const goal = goalAmong(millTasks, modules.pop() ?? "");
  const named = modules.filter((name) => name !== "__" && name !== "test").join(".");
  return goal && { ...goal, subset: named ? [named] : [] };
}

const mill = byGoals(["mill", "millw"], {
  goal: millTask,
  normalise: (args) => args.filter((arg) => arg !== "+"),
  valued: words("-j --jobs --ticker"),
  unless: words("-w --watch -v"),
});

export const scalaTools: Tool[] = [
  sbt,
  mill,
  byPrefix(["scala-cli test", "scala test"], {
    kinds: ["test"],
    implies: compiled,
    filters: ["--test-only"],
    unless: ["-w"],
  }),
  byPrefix(["scala-cli compile", "scala compile"], { kinds: compiled, unless: ["-w"] }),
  byPrefix("scalafmt", {
    kinds: ["lint"],
    formatter: true,
    needs: ["--check", "--test"],
    valued: words("-c --config"),
  }),
];
