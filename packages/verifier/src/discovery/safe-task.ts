import type { CheckKind } from "@crossexamine/core";
import type { Task } from "./task.ts";

/** The usual names of each check, best first. Names such as `check` and `ci` could mean any of them. */
const taskNames: Record<CheckKind, string[]> = {
  test: ["test", "tests", "test:run", "test:ci"],
  build: ["build"],
  typecheck: [
    "typecheck",
    "type-check",
    "check-types",
    "check:types",
    "types:check",
    "test:types",
    "lint:types",
    "tsc",
    "mypy",
  ],
  lint: ["lint", "lint:check", "check:lint", "lint:ci"],
};

const neverEnds = [
  /--watch(?:All)?(?![\w-]|[= ]false)|--ui\b|--looponfail/,
  /\b(?:tsc|jest|mocha|vitest|rollup|webpack|ava)\b[^&|;\n]{0,1000} -w(?! *\d)\b/,
  /\b(?:ng test|karma start)\b(?![^&|;\n]{0,1000}--(?:watch[= ]false|no-watch|single-run))/,
  /\b(?:nodemon|watchexec|ptw|pytest-watch|(?:cargo|vitest) watch|(?:vitest|next|vite) dev|cypress open)\b/,
];
const rewritesFiles = [
  /--(?:fix|write|apply|update-?[sS]napshots?)(?![= ]false|-dry-run|-type)\b/,
  /\b(?:gofmt|gofumpt|goimports|prettier)\b[^&|;\n]{0,1000} -w\b|\b(?:jest|vitest)\b[^&|;\n]{0,1000} -u\b/,
  /\b(?:go fmt|cargo (?:\+\w+ )?fmt|ruff format|black|isort)\b(?![^&|;\n]{0,1000}--(?:check|diff))/,
];
const releases = [
  /(?<![\w./-])(?:deploy|publish|semantic-release|gh-pages)(?![\w./-])/,
  /\b(?:(?:git|docker) push|twine upload|terraform apply|kubectl apply)\b|--push\b/,
];
const unfit = [...neverEnds, ...rewritesFiles, ...releases];
const idle = /^(?:echo\b.*|exit \d+|true|:|)$/;

/** A task named `types` as often generates them. */
const onlyChecksTypes = (name: string, tasks: ReadonlyMap<string, Task>) =>
  commandsReached(name, tasks).every((text) => text.includes("--noEmit"));

/** The name of the task that runs this check, if there is one that does something, ends, and changes nothing. */
export function findCheckTask(kind: CheckKind, tasks: ReadonlyMap<string, Task>): string | undefined {
  const byContent = kind === "typecheck" ? ["types"].filter((name) => onlyChecksTypes(name, tasks)) : [];
  return [...taskNames[kind], ...byContent].find((name) => {
    const commands = commandsReached(name, tasks);
    const isPlaceholder = commands.every((text) => text.split(/&&|[;|\n]/).every((part) => idle.test(part.trim())));
    return !isPlaceholder && !commands.some((text) => unfit.some((sign) => sign.test(text)));
  });
}

const installCall = /\b(?:pip3? install|(?:npm|pnpm|yarn|bun|poetry|pdm|pipenv) (?:install|ci)|uv sync)\b/;

/** Such a task needs the network, and may fail in a sandbox before it reaches its check. */
export const installsPackages = (name: string, tasks: ReadonlyMap<string, Task>): boolean =>
  commandsReached(name, tasks).some((text) => installCall.test(text));

const runnerCall = /\b(?:npm|pnpm|yarn|bun|make|just|mise|run-[sp]|npm-run-all|concurrently)\b([^&|;\n]*)/g;

/** The commands of a task, and of every task in the same manifest that it depends on or calls. */
function commandsReached(start: string, tasks: ReadonlyMap<string, Task>): string[] {
  const names = new Set([start]);
  const commands: string[] = [];
  for (const name of names) {
    const task = tasks.get(name);
    if (!task) continue;
    const own = task.commands.map((text) => text.replace(/^[ \t]*#.*/gm, ""));
    commands.push(...own);
    const words = [...own.join("\n").matchAll(runnerCall)].flatMap(([, rest = ""]) => rest.match(/[\w:*-]+/g) ?? []);
    for (const word of [...task.before, ...task.after, ...words]) {
      for (const called of namesMatching(word.replace(/^npm:/, ""), tasks)) names.add(called);
    }
  }
  return commands;
}

function namesMatching(word: string, tasks: ReadonlyMap<string, Task>): string[] {
  const wildcard = word.indexOf("*");
  return wildcard > 0 ? [...tasks.keys()].filter((name) => name.startsWith(word.slice(0, wildcard))) : [word];
}
