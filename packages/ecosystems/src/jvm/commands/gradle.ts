import { words } from "../../commands/arguments.ts";
import { byGoals, type Goal, type GoalRules } from "../../commands/by-goals.ts";
import { does, goalAmong } from "./goals.ts";

/** The tasks of linters come first, since some are named for the source set `test`. */
const tasks: [RegExp, Goal][] = [
  [/^(?:clean(?:[A-Z]\w*)?|jacocoTestReport)$/, does.nothing],
  [/^(?:spotless\w*Apply|ktlint\w*Format|ktfmtFormat|format|formatKotlin)$/, does.format],
  [/^(?:ktfmtCheck|checkFormat)$/, does.checkFormat],
  // Spotless also runs linters, and is the lint step of many projects.
  [/^spotless\w*Check$/, does.lint],
  [
    /^(?:(?:checkstyle|pmd|spotbugs)[A-Z]\w*|detekt(?:Main|Test)?|ktlint\w*Check|lint(?:Debug|Release|Kotlin)?)$/,
    does.lint,
  ],
  [/^(?:assemble(?:Debug|Release)?|classes|testClasses|jar|bootJar|shadowJar|war|compile[A-Z]\w*)$/, does.compile],
  [/^(?:test|allTests|test(?:Debug|Release)UnitTest|(?:integration|functional|unit|jvm|int|e2e)Test)$/, does.test],
  [/^(?:check|build)$/, does.verify],
  // These depend on no test. Beside a task that runs some, they keep the command from being run again.
  [/^(?:publish\w*|install(?:Dist)?)$/, { startsMore: true }],
];

/** A task of one source set, where the project has others. */
const partialTest = /^(?:integration|functional|int|e2e)(?=Test$)/;

/** What a task does. One with a project's path, such as `:app:test`, covers only that project. */
export function gradleTask(path: string): Goal | undefined {
  const parts = path.split(":");
  const name = parts.pop() ?? "";
  const goal = goalAmong(tasks, name);
  const project = parts.length > 0 ? [parts.filter(Boolean).join(":") || ":"] : [];
  return goal && { ...goal, subset: [...project, ...(partialTest.exec(name) ?? [])] };
}

const excluding = ["-x", "--exclude-task"];

const leftOut: GoalRules["leftOut"] = (args) => {
  const excluded = args.flatMap((arg, at) =>
    excluding.includes(args[at - 1] ?? "") ? arg : (/^(?:-x|--exclude-task=)(.+)/.exec(arg)?.[1] ?? []),
  );
  const noTests = excluded.includes("test") || excluded.includes("check");
  const someTests = noTests ? [] : excluded.filter((task) => gradleTask(task)?.kinds?.includes("test"));
  return { kinds: noTests ? ["test"] : [], parts: someTests.map((task) => `without ${task}`) };
};

export const gradle = byGoals(["gradle", "gradlew"], {
  goal: gradleTask,
  leftOut,
  filters: words("--tests -p --project-dir"),
  valued: [
    ...excluding,
    ...words("-P -D -I --init-script -g --gradle-user-home --console --warning-mode --max-workers"),
  ],
  unless: words("-v -m --dry-run -t --continuous --test-dry-run --debug-jvm"),
  rewriting: words("--write-locks --write-verification-metadata --auto-correct"),
  startingMore: words("-I --init-script -g --gradle-user-home --scan --daemon -Dorg.gradle.java.home"),
});
