import { posix } from "node:path";
import { registerEcosystem } from "@crossexamine/ecosystems";
import { anyProgram, readManagerUse, readText } from "@crossexamine/ecosystems/kit";
import { expect, test } from "vitest";
import { objectionTo } from "../src/execute/policy.ts";
import { check, messagesOf } from "./support.ts";

const valuesOf = async (project, folder, key) =>
  (await readText(project, folder, "kiln.pkg"))
    ?.split("\n")
    .flatMap((line) => (line.startsWith(`${key} `) ? line.split(" ")[1] : []));

/** An invented language whose manifest has lines such as `needs glaze` and `task fire`. */
const clay = {
  name: "clay",
  source: { extensions: ["clay"], lineComment: "#" },
  commands: { hazardHints: { releases: [anyProgram("market")] } },
  manifests: {
    names: ["kiln.pkg"],
    async packageIn(project, folder) {
      const dependencies = await valuesOf(project, folder, "needs");
      return dependencies && { dependencies };
    },
    managers: ["kiln", "oven"].map((name) => ({
      name,
      files: [`${name}.pins`],
      readUse: (args) => readManagerUse(args),
    })),
  },
  taskRunners: [
    {
      name: "wheel",
      programs: ["wheel"],
      readCall: (_, [name, ...args]) =>
        name && { names: [name], folder: ".", packages: [], args, needsNoTask: name === "help" },
      files: {
        call: ["wheel"],
        names: ["kiln.pkg"],
        looksIn: "nearest",
        tasksIn: async () => new Map([["sell", { before: [], commands: ["market pots"], after: [] }]]),
        inventory: {
          noun: "step",
          namesIn: async (project, path) => ({
            names: new Set(await valuesOf(project, posix.dirname(path), "task")),
            mayHave: () => false,
          }),
        },
      },
    },
  ],
  vocabulary: { packages: { wellKnown: ["glaze", "enamel"], rivals: [["Glaze", "Enamel"]] } },
};

const files = {
  "kiln.pkg": "needs glaze\ntask fire\ntask sell\n",
  "kiln.pins": "",
  "pot.clay": "",
  "AGENTS.md": [
    "Start at `pot.clay`.",
    "Run `wheel fire`, and `wheel help` for more.",
    "Run `wheel polish` before a commit.",
    "Run `oven install` first.",
    "We use Glaze.",
    "Tests use Enamel.",
  ].join("\n"),
};

test("an ecosystem is unknown until it is registered, and is then checked like any other", async () => {
  expect(messagesOf(await check(files))).toEqual([]);

  registerEcosystem(clay);
  const cases = await check(files);
  expect(messagesOf(cases, "proven")).toEqual([
    "pot.clay exists.",
    'kiln.pkg has the step "fire".',
    "kiln.pkg declares glaze.",
  ]);
  expect(messagesOf(cases)).toEqual([
    'kiln.pkg has no step "polish".',
    "The package manager is kiln, not oven, as kiln.pins shows.",
    "No manifest declares Enamel, and no code names it. The project has Glaze.",
  ]);

  const project = { paths: new Set(Object.keys(files)), read: async (path) => files[path] };
  const objection = await objectionTo("wheel sell", { folder: ".", project, allowNetwork: false });
  expect(objection.reason.code).toBe("publishes");
});

test.for([
  ["a manifest that its ecosystem cannot read", { "build.zig": "const std = 1;\n" }, "We use the `left-pad` package."],
  ["a runner that cannot list its tasks", { "mise.toml": '[tasks]\nlint = "true"\n' }, "Run `mise run test`."],
  ["make's first target", { Makefile: "build:\n\ttrue\n" }, "Run `make -j4`."],
  [
    "a manager's own command",
    { "package.json": {} },
    "Run `pnpm audit`, `bun build x` and `npm run docs --if-present`.",
  ],
])("%s refutes nothing", async ([, project, line]) => {
  const cases = await check({ ...project, "AGENTS.md": line });
  expect(cases.filter(({ verdict }) => verdict === "refuted" || verdict === "warning")).toEqual([]);
});
