import assert from "node:assert/strict";
import { homedir } from "node:os";
import { isAbsolute, join } from "node:path";
import { checkKinds, isWithin } from "@crossexamine/core";
import { checksNamedBy } from "../commands/in-prose.ts";
import { recogniseCheck } from "../commands/recognise.ts";
import { isRepeatable } from "../commands/repeatable.ts";
import type { Ecosystem } from "../contract/ecosystem.ts";
import { discoverCheck } from "../discovery/discover-check.ts";
import { ecosystemOf, isTestPath, testPaths } from "../files/kinds.ts";
import { readOutput } from "../output/read-output.ts";
import { readSteps } from "../shell/read-steps.ts";
import { parseFile } from "../syntax/load.ts";
import { projectOf, type Samples } from "./samples.ts";

const argvOf = (line: string) => readSteps(line)?.[0]?.argv ?? [];

export function hasSamples({ source, commands, output, manifests, reach }: Ecosystem, samples: Samples): void {
  const wanted = {
    files: source,
    commands: commands?.tools?.length,
    outputs: output?.readers?.length,
    projects: manifests?.command,
    changes: reach,
  };
  for (const name of ["files", "commands", "outputs", "projects", "changes"] as const) {
    assert.ok(!wanted[name] || Object.keys(samples[name] ?? {}).length > 0, `Give a sample under \`${name}\`.`);
  }
}

export function knowsFiles(ecosystem: Ecosystem, { files }: Samples): void {
  const { product = [], tests = [] } = files ?? {};
  for (const path of [...product, ...tests]) {
    assert.equal(ecosystemOf(path)?.name, ecosystem.name, `${path} is not taken for a file of this ecosystem.`);
    assert.equal(isTestPath(path), tests.includes(path), `${path} is sorted wrongly between product and tests.`);
  }
}

export function recognisesCommands(_: Ecosystem, { commands = {} }: Samples): void {
  for (const [line, kinds] of Object.entries(commands)) {
    const invocation = recogniseCheck(argvOf(line));
    assert.deepEqual(invocation?.kinds.toSorted() ?? [], kinds.toSorted(), `\`${line}\` is not recognised as given.`);
    const named = checksNamedBy(line).map(({ kind }) => kind);
    const isClaimed = kinds.length === 0 || invocation?.formatter || named.length > 0;
    assert.ok(isClaimed && named.every((kind) => kinds.includes(kind)), `\`${line}\` reads otherwise in a message.`);
  }
}

export function declinesHelp({ commands }: Ecosystem, samples: Samples): void {
  const lines = [...(commands?.tools ?? []).flatMap((tool) => tool.commands), ...Object.keys(samples.commands ?? {})];
  for (const line of lines.flatMap((each) => [`${each} --help`, `${each} --version`])) {
    assert.equal(recogniseCheck(argvOf(line)), undefined, `\`${line}\` exits 0, and would prove a claim.`);
  }
}

export function readsOutput(_: Ecosystem, { outputs = [] }: Samples): void {
  for (const { text, kind, outcome, failures = [] } of outputs) {
    const reading = readOutput(text);
    const outcomes = reading.summaries.filter((summary) => summary.kind === kind).map((summary) => summary.outcome);
    const overall = ["failed", "passed", "empty"].find((each) => outcomes.some((other) => other === each));
    assert.equal(overall, outcome, `The output that starts "${text.slice(0, 60)}" is not read as ${outcome}.`);
    assert.ok(outcome !== undefined || failures.length > 0, "A sample needs an outcome or a failure.");
    assert.ok(
      outcome === "failed" || outcome === undefined || reading.failures.length === 0,
      "A run that did not fail has failures.",
    );
    for (const name of failures) {
      assert.ok(
        reading.failures.some((failure) => failure.name.startsWith(name)),
        `The failure ${name} is not found.`,
      );
    }
    const coloured = text.replace(/^.+$/gm, "\u001b[31m$&\u001b[0m").replaceAll("\n", "\r\n");
    assert.deepEqual(readOutput(coloured), reading, "Colours or Windows line ends change the reading.");
  }
}

/** Agents cut output with `head` and `tail`. A summary that is called complete must never outweigh what was cut off. */
export function survivesCuts(_: Ecosystem, { outputs = [] }: Samples): void {
  for (const { text, kind } of outputs.filter(({ outcome }) => outcome === "failed")) {
    const lines = text.split("\n");
    for (const part of lines.flatMap((_, at) => [lines.slice(0, at), lines.slice(at)])) {
      const summaries = readOutput(part.join("\n")).summaries.filter((summary) => summary.kind === kind);
      const isGreen =
        summaries.length > 0 && summaries.every(({ outcome, complete }) => outcome === "passed" && complete);
      assert.ok(!isGreen, `This part of a failure reads as a whole success:\n${part.join("\n")}`);
    }
  }
}

export function declinesOtherText({ output }: Ecosystem): void {
  const lines = ["", "All tests pass.", "FAILED", "OK", "error", "0 failures", "Tests: fine", "x".repeat(1000)];
  const refuse = () => assert.fail("A reader reports something in text that no tool printed.");
  const found = { summary: refuse, failure: refuse, passingLog: refuse, source: refuse };
  for (const read of output?.readers ?? []) for (const line of lines) read([line], found);
}

export async function discoversChecks(_: Ecosystem, { projects = [] }: Samples): Promise<void> {
  for (const { files, checks } of projects) {
    for (const kind of checkKinds.filter((each) => each in checks)) {
      const argv = (await discoverCheck(kind, projectOf(files), "."))?.argv ?? [];
      assert.deepEqual(argv, argvOf(checks[kind] ?? ""), `The ${kind} check is not the one given.`);
      assert.ok(
        isRepeatable(argv),
        `\`${argv.join(" ")}\` is found, but is not recognised as a check that may be run.`,
      );
    }
  }
}

export async function survivesDamage({ manifests }: Ecosystem, { projects = [] }: Samples): Promise<void> {
  const damages = [() => "", (text: string) => text.slice(0, text.length / 2), () => "null", () => "\0{[<"];
  for (const { files } of projects) {
    for (const damage of damages) {
      const project = projectOf(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, damage(text)])));
      await manifests?.packageIn?.(project, ".");
      for (const kind of checkKinds) await discoverCheck(kind, project, ".");
    }
  }
}

export function keepsSandboxNarrow({ toolchain }: Ecosystem): void {
  const shown = (toolchain?.homes?.() ?? []).flatMap(({ folder, parts = ["."] }) =>
    parts.map((part) => join(folder, part)),
  );
  const holdsCredentials = [".ssh", ".aws", ".config", ".local/share"].map((name) => join(homedir(), name));
  for (const path of shown) {
    assert.ok(isAbsolute(path), `${path} is not an absolute path.`);
    assert.ok(!holdsCredentials.some((inner) => isWithin(inner, path)), `${path} holds more than a tool's own files.`);
  }
  for (const name of [...(toolchain?.variables ?? []), ...(toolchain?.optionVariables ?? [])]) {
    assert.doesNotMatch(name, /TOKEN|SECRET|PASSWORD|CREDENTIAL|_KEY$/i, `${name} may hold a secret.`);
  }
}

export async function loadsRunners({ tests }: Ecosystem, { files }: Samples): Promise<void> {
  if (!tests) return;
  const { runners } = await tests.load();
  assert.deepEqual(Object.keys(runners).sort(), tests.runners.toSorted(), "The runners are not those that are named.");
  const nowhere = "/nonexistent";
  const assignment = {
    project: { ...projectOf({}), root: nowhere, isInstalled: () => false },
    test: { path: files?.tests?.[0] ?? "test", content: "" },
    testPaths: testPaths().source,
    scriptsDir: nowhere,
    outputDir: nowhere,
    parse: parseFile,
  };
  for (const [name, runner] of Object.entries(runners)) {
    const report = await runner.report(assignment, {
      ending: "exited",
      exitCode: 0,
      stdout: "",
      stderr: "",
      root: nowhere,
      cwd: ".",
    });
    assert.ok(!report.complete && report.tests.length === 0, `${name} believes a run that reported nothing.`);
  }
}
