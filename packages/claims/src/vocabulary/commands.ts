import { anyOf, pattern } from "../pattern.ts";

export const checkKinds = ["tests_pass", "build_passes", "typecheck_passes", "lint_passes"] as const;
export type CheckClaimKind = (typeof checkKinds)[number];

const packageManager = anyOf`npm, pnpm, yarn, bun, deno, npx, bunx, turbo, nx, composer`;
const taskRunner = anyOf`make, just, mise, task, rake, tox, nox, hatch, pdm, poe, bazel`;
const toolchain = anyOf`go, cargo, dotnet, swift, mix, zig, flutter, dart, sbt, mvnw?, gradlew?`;
const launcher = anyOf`uvx?, poetry, pipenv, python[\d.]*, bundle, node, php, env, time, timeout, cd`;

/** Tools that do one kind of check. These names are recognised in prose too, so none may be an ordinary word. */
const tools: Record<CheckClaimKind, RegExp> = {
  tests_pass: anyOf`pytest, vitest, jest, mocha, rspec, phpunit, ctest, unittest, nextest, gotestsum`,
  typecheck_passes: anyOf`(?:vue-)?tsc, tsgo, mypy, (?:based)?pyright, svelte-check, phpstan, pyrefly, cargo check, ty check`,
  lint_passes: anyOf`eslint, oxlint, stylelint, biome, ruff, flake8, pylint, clippy, golangci(?:-lint)?, staticcheck,
    go vet, rubocop, shellcheck, swiftlint, ktlint, markdownlint, actionlint`,
  build_passes: anyOf`webpack, tsup, esbuild, xcodebuild`,
};

/** The script or subcommand that follows a runner. */
const tasks: Record<CheckClaimKind, RegExp> = {
  tests_pass: /^(?:--)?(?:tests?|spec|e2e)(?:[:_-]|$)|:test$/,
  typecheck_passes: /^(?:type-?check|check[:-]types|types)(?:[:_-]|$)/,
  lint_passes: /^(?:lint|vet)(?:[:_-]|$)/,
  build_passes: /^(?:build|compile|assemble)(?:[:_-]|$)/,
};

const anyTool = pattern`${tools.tests_pass}|${tools.typecheck_passes}|${tools.lint_passes}|${tools.build_passes}`;
const otherProgram = anyOf`ty, vite, next, astro, playwright, rails, docker`;
const program = pattern`^(?:[.\w/]*/)?(?:${packageManager}|${taskRunner}|${toolchain}|${launcher}|${otherProgram}|${anyTool})(?: |$)`;
const assignments = /^(?:\$ )?(?:\w+=\S* )*/;
const bareTask = /^(?:test|lint|build|type-?check)(?::[\w:-]+)?$/;
const notACheck = / (?:install|add|format|fmt|init)(?: |$)|--(?:version|help|collect-only|no-run)\b/;

/** The kinds of check that a command line runs; none if it is not a check. */
export function kindsOfCommand(command: string): CheckClaimKind[] {
  return [...new Set(command.split(/&&|;/).flatMap((step) => kindOfStep(step.trim()) ?? []))];
}

function kindOfStep(step: string): CheckClaimKind | undefined {
  const line = step.replace(assignments, "");
  if (!(program.test(line) || bareTask.test(line)) || notACheck.test(line)) return undefined;
  const words = line.split(" ");
  if (/^\S*mvnw? (?:clean )?package\b/.test(line)) return "build_passes";
  for (const [index, word] of words.entries()) {
    const name = word === "check" ? `${words[index - 1]} check` : word.replace(/^.*bin\//, "");
    const kind = checkKinds.find((each) => tasks[each].test(name) || tools[each].exec(name)?.[0] === name);
    if (kind) return kind;
  }
  return undefined;
}

const proseRunner = anyOf`(?:npm|pnpm|yarn|bun|mise)(?: run)?, go, cargo, dotnet, mvn, make(?= (?:test|lint|build)\b)`;
const proseTask = /(?:test|build|lint|vet|clippy|type-?check)(?::[\w-]+)*(?![\w-])/;
const proseArguments = /(?: (?:--?[a-z][\w=-]*|\.\/[\w/-]*(?:\.\.\.)?|(?:tests?|src)\/(?:[\w/.:-]*\w)?))*/;

/** A command written without backticks. */
export const proseCommand = pattern`(?<![./])(?:${proseRunner} ${proseTask}|\b(?:test|lint|build):[a-z][\w:-]*\w|${anyTool}(?![./]\w))${proseArguments}`;

const filterFlag = /^(?:-run|-k|-t|-p|--filter|--package|--project|--grep|--test|--testNamePattern)$/;
const target = /^(?!-|\.\/\.\.\.$|\.\/$|\w+=).*(?:\/|::|\.(?:py|[jt]sx?|rb)$)/;

/** The paths and filters that narrow a command to a part of the project. */
export function targetsOfCommand(command: string): string[] {
  const words = command
    .split(" ")
    .flatMap((word) => (filterFlag.test(word.split("=")[0] ?? "") ? word.split("=") : word));
  return words.filter((word, index) => index > 0 && (target.test(word) || filterFlag.test(words[index - 1] ?? "")));
}
