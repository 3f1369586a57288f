import { words } from "../commands/arguments.ts";
import type { FailingTest, Reruns, RerunTool } from "../contract/reruns.ts";
import { every, withoutFlags } from "../reruns/arguments.ts";
import { nameSeparator } from "../runners/names.ts";
import { withoutInspections } from "./inspections.ts";

/** Each test's class and method. A display name, or a class by itself, leaves the method open. */
function methodsOf(tests: readonly FailingTest[]): { className: string; method?: string }[] | undefined {
  const methods = every(tests, "name")?.map((name) => {
    const [className = "", method = "", deeper] = name.replace(/\[.{0,1000}\]$/, "").split(nameSeparator);
    return deeper === undefined && /^\w+$/.test(method) ? { className, method } : { className };
  });
  return methods?.every(({ className }) => /^[A-Z]\w*$/.test(className)) ? methods : undefined;
}

const maven: RerunTool = {
  commands: ["mvn", "mvnw"],
  name: "maven",
  narrow(args, tests) {
    // Surefire 3.7 prints a test of a nested class as one of the outer class, and the star finds it all the same.
    const picked = methodsOf(tests)?.map(({ className, method }) => `${className}*${method ? `#${method}` : ""}`);
    // Every other module has no such test.
    const tolerant = words("-Dsurefire.failIfNoSpecifiedTests=false -DfailIfNoTests=false");
    return (
      picked && [
        ...withoutFlags(args, [], ["-Dtest"]),
        ...tolerant,
        ...withoutInspections,
        `-Dtest=${picked.join(",")}`,
      ]
    );
  },
  keepGoing: (args, output) =>
    /^\[INFO\] .* SKIPPED$/m.test(output) && !args.includes("--fail-at-end") ? [...args, "--fail-at-end"] : undefined,
};

const gradle: RerunTool = {
  commands: ["gradle", "gradlew"],
  name: "gradle",
  narrow(args, tests, paths) {
    const methods = methodsOf(tests);
    const isTask = (arg: string) => /^(?:[\w:-]*:)?(?:test|check|build)$/.test(arg);
    const source = paths.find(
      (path) => /(?:^|\/)src\/test\//.test(path) && path.includes(`/${methods?.[0]?.className}.`),
    );
    if (!methods || !source || !args.some(isTask)) return undefined;
    // A project without such a test would fail, so only the one that holds it is asked.
    const project = `:${source.replace(/src\/test\/.*/, "").replaceAll("/", ":")}`;
    const filters = methods.flatMap(({ className, method }) => ["--tests", className + (method ? `.${method}` : "*")]);
    const flags = withoutFlags(args, ["--tests"], ["--fail-fast", "clean"]).filter((arg) => !isTask(arg));
    return [...flags, "--no-build-cache", `${project}cleanTest`, `${project}test`, ...filters];
  },
  keepGoing: (args) =>
    args.includes("--continue") ? undefined : [...withoutFlags(args, [], ["--fail-fast"]), "--continue"],
};

export const reruns: Reruns = {
  tools: [maven, gradle],
  conditionalSkip: {
    words: ["assum", "abledIf", "WithoutDocker"],
    pattern: /\bassum(?:e|ing)[A-Z]\w{1,20}\(|@(?:En|Dis)abledIf|disabledWithoutDocker/,
  },
};
