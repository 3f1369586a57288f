import { words } from "../../commands/arguments.ts";
import { byGoals, type Goal, type GoalRules } from "../../commands/by-goals.ts";
import { does, goalAmong } from "./goals.ts";

const goals: [RegExp, Goal][] = [
  [/^(?:clean|validate|initialize|(?:generate|process)-[a-z-]+|jacoco:(?:report|prepare-agent))$/, does.nothing],
  [/^(?:compile|test-compile|compiler:(?:compile|testCompile))$/, does.compile],
  [/^test$/, does.test],
  [/^(?:package|integration-test|verify)$/, does.verify],
  [/^(?:install|deploy)$/, { ...does.verify, startsMore: true }],
  // Called by itself, a plugin tests whichever classes an earlier build left, and a snapshot has none.
  [/^surefire:test$/, { kinds: ["test"], startsMore: true }],
  [/^(?:(?:checkstyle|pmd|spotbugs|detekt|ktlint|spotless):check|pmd:cpd-check)$/, does.lint],
  [/^(?:fmt:check|(?:formatter|spring-javaformat):validate)$/, does.checkFormat],
  [/^(?:(?:spotless|spring-javaformat):apply|(?:fmt|formatter|ktlint):format)$/, does.format],
];

/** What one goal or phase does. */
export const mavenGoal = (name: string): Goal | undefined => goalAmong(goals, name);

/** `-D name=value` and `--define name=value` become `-Dname=value`, and `-f pom.xml` says nothing. */
function normalise(args: readonly string[]): string[] {
  const joined = args
    .join("\0")
    .replace(/(?<=^|\0)(?:-D|--define)\0/g, "-D")
    .replace(/(?<=^|\0)(?:-f|--file)\0(?:\.\/)?pom\.xml(?=\0|$)/g, "-B");
  return joined.split("\0");
}

const skipsTests = /^-D(?:skipTests|maven\.test\.skip(?:\.exec)?)(?:=true)?$/;
const skipsLint = /^-D(?:checkstyle|pmd|spotbugs|detekt|ktlint|spotless(?:\.check)?)\.skip(?:=true)?$/;
/** With these the build ends well whatever the tests do. */
const hidesFailures = /^(?:-Dmaven\.test\.failure\.ignore(?:=true)?|-fn|--fail-never)$/;

const rules: GoalRules = {
  goal: mavenGoal,
  normalise,
  filters: words("-pl --projects -rf --resume-from -f --file"),
  narrowing: words("-Dtest -Dit.test -Dgroups -DexcludedGroups -Dsurefire.includes -Dsurefire.excludes -N"),
  valued: words("-P --activate-profiles -T --threads -s --settings -gs -t --toolchains -l --log-file -b --color"),
  unless: ["-v"],
  startingMore: words("-s --settings -gs -t --toolchains -Djvm -Dmaven.ext.class.path -Dmaven.compiler.executable"),
  leftOut(args) {
    const has = (flag: RegExp) => args.some((arg) => flag.test(arg));
    const noTests = has(skipsTests) || has(hidesFailures);
    return { kinds: [...(noTests ? ["test" as const] : []), ...(has(skipsLint) ? ["lint" as const] : [])] };
  },
};

export const maven = byGoals(["mvn", "mvnw"], rules);
