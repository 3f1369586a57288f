import { leadingFlags, readArguments, valuesOf } from "../commands/arguments.ts";
import { downloadsWith } from "../commands/general-hazards.ts";
import { callOfOneTask, folderFlags, namesMoreTasks } from "../commands/task-calls.ts";
import type { Ecosystem } from "../contract/ecosystem.ts";
import type { TaskRunner } from "../contract/tasks.ts";
import { pathVariable, userFolder } from "../host/folders.ts";
import { harmlessToml } from "../host/settings.ts";
import { failedTasks, idleTasks } from "../output/task-results.ts";
import { justfiles } from "./justfile.ts";
import { makefiles } from "./makefile.ts";
import { miseTasks } from "./mise-tasks.ts";

const plainOverride = /^\w+=(\d*|true|false)$/;

const make: TaskRunner = {
  name: "make",
  programs: ["make"],
  readCall(_, args) {
    const { flags, operands } = readArguments(args, [...folderFlags, "-f", "-I", "-o", "-W"]);
    if (flags.has("-n") || flags.has("--dry-run")) return undefined;
    const names = operands.filter((operand) => !/=|^\d+$/.test(operand));
    return {
      // Without a name, make builds its first target, which is called `all` by custom only.
      names: names.length > 0 ? names : ["all"],
      folder: valuesOf(flags, folderFlags)[0] ?? ".",
      packages: [],
      args: operands.filter((operand) => operand.includes("=")),
      needsNoTask: names.length === 0 || flags.has("-f") || flags.has("--file"),
    };
  },
  startsMore: (call, args) =>
    args.some((arg) => /^(-f|-E|--file|--makefile)/.test(arg)) || !call.args.every((arg) => plainOverride.test(arg)),
  files: makefiles,
};

const just: TaskRunner = {
  name: "just",
  programs: ["just"],
  readCall(_, args) {
    const { flags, rest } = leadingFlags(args);
    const [name, ...passed] = rest;
    if (name === undefined) return undefined;
    // Any flag may change which file is read, and so may a path or a module in the name.
    const needsNoTask = flags.size > 0 || /[=/]|::/.test(name);
    return { names: [name], folder: ".", packages: [], args: passed, needsNoTask };
  },
  startsMore: namesMoreTasks,
  files: justfiles,
};

const readCall: TaskRunner["readCall"] = (_, args) => callOfOneTask(args);

/** Task runners and version managers that serve any language. */
export const tasks: Ecosystem = {
  name: "tasks",
  facts: async () => (await import("./facts.ts")).facts,
  taskRunners: [
    { name: "mise", programs: ["mise"], readCall, startsMore: ({ args }) => args.includes(":::"), files: miseTasks },
    just,
    make,
    { name: "task", programs: ["task"], readCall, startsMore: namesMoreTasks },
  ],
  commands: {
    spokenRunners: ["mise"],
    launchers: [
      {
        program: /^mise$/,
        inner: (args) =>
          ["exec", "x"].includes(args[0] ?? "") && args.includes("--") ? args.slice(args.indexOf("--") + 1) : undefined,
      },
    ],
    hazardHints: { downloads: [downloadsWith("mise")] },
    choosesProgram: /(?:GNU)?MAKE(?:FLAGS|FILES)/,
  },
  output: {
    readTaskResults: (lines) => [
      ...failedTasks(lines, "make", /^g?make(?:\[\d+\])?: \*\*\* \[(?:\S+:\d+: )?(\S+)\] Error \d+$/),
      ...idleTasks(lines, "make", /^g?make: (?:Nothing to be done for )?[`'](\S+)'(?: is up to date)?\.$/),
      ...failedTasks(lines, "just", /^error: [Rr]ecipe `(\S+)` failed/),
      ...failedTasks(
        lines,
        "mise",
        /^(?:mise ERROR )?\[(\S+)\] (?:ERROR task failed|exited with|ERROR \S+ exited with)/,
      ),
    ],
    // These end with an error of their own after any failure, unless make is told to ignore it.
    endedWell: ([program, ...args], output) =>
      (program === "make" || program === "just") &&
      !args.some((arg) => /^(?:-[a-z]*[iq]|--ignore|--quiet)/.test(arg)) &&
      !/^g?make(?:\[\d+\])?: (?:\*\*\*|Target .* not remade)|^error: /m.test(output),
    prefixes: [
      // A task of mise such as `test:unit` is taken to be one of several under `test`.
      /^\[(?<unit>[\w./-]+:[\w:./-]+)\](?: |$)/,
      /^\[(?!(?:info|warn|error|success|vite)\])[a-z\d][\w.-]*\](?: |$)/,
      // Docker Compose names the container.
      /^[a-z][\w.-]*[-_]\d+ +\|(?: |$)/,
    ],
    lacks: {
      tool: [/not trusted|no version is set/],
      usage: [/no rule to make target|no makefile found|does not contain recipe|no justfile found|no task \S+ found/],
    },
    boilerplate: /^make(?:\[\d+\])?: /,
  },
  coverage: async () => (await import("./coverage.ts")).coverage,
  toolchain: {
    programs: ["make", "just", "mise"],
    variables: ["MISE_DATA_DIR", "ASDF_DIR", "ASDF_DATA_DIR"],
    installationMarks: ["Cellar"],
    trials: [
      { program: "git", what: "run git", script: "git status --short" },
      { program: "make", what: "run make", script: "printf 'all:\\n\\t@true\\n' | make -f -" },
    ],
    homes: () => [
      { folder: pathVariable("MISE_DATA_DIR") ?? userFolder.data("mise") },
      { folder: pathVariable("ASDF_DATA_DIR") ?? userFolder.home(".asdf") },
      { folder: pathVariable("ASDF_DIR") ?? userFolder.home(".asdf") },
      { folder: userFolder.home(".tool-versions") },
    ],
    settings: async () => harmlessToml([userFolder.config("mise/config.toml")], ["tools"]),
    needs: ({ root, allowNetwork }) => ({
      env: { MISE_TRUSTED_CONFIG_PATHS: root, ...(!allowNetwork && { MISE_OFFLINE: "1" }) },
    }),
  },
  vocabulary: { files: { data: ["mk"], names: ["Makefile", "Justfile", "justfile", ".tool-versions"] } },
};
