import { join } from "node:path";
import type { RunnerName } from "@crossexamine/core";
import type { TestFile } from "@crossexamine/verifier";
import type { Language, Pair, PairSide } from "./index.ts";

/** How to write and run a test in one language. */
interface Dialect {
  title: string;
  /** Finds the program that runs a file. `ask` runs a command, and gives its output if it succeeds. */
  findInterpreter(ask: (argv: string[]) => Promise<string | undefined>): Promise<string | undefined>;
  /** What comes before a file's path to run it as a test. */
  testArguments: string[];
  runner: RunnerName;
  testPath: string;
  /** What every project holds beside a pair's own files. */
  projectFiles: Record<string, string>;
  /** Loads the module as `m`, and defines `raised`, which names the error that a function throws. */
  head(file: string): string;
  test(body: string): string;
  assertEqual(actual: string, expected: string): string;
  define(name: string, body: string): string;
  /** An expression for the result of a function, as text. */
  resultOf(name: string): string;
  /** Prints that result as a line of JSON, which is `null` if the function throws. */
  printResult(name: string): string;
}

const indent = (text: string, spaces: number) => text.replace(/^(?=.)/gm, " ".repeat(spaces));

export const moduleName = (file: string): string => file.replace(/\.\w+$/, "");

const javascript: Dialect = {
  title: "JavaScript",
  findInterpreter: async () => process.execPath,
  testArguments: [],
  runner: "node:test",
  testPath: "claim.test.js",
  projectFiles: { "package.json": `${JSON.stringify({ type: "module", scripts: { test: "node --test" } })}\n` },
  head: (file) => `import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import ${file.endsWith(".cjs") ? "m" : "* as m"} from "./${file}";

function raised(action) {
  try {
    action();
  } catch (error) {
    return error.name;
  }
}`,
  test: (body) => `import { test } from "node:test";\n\ntest("claim", async (t) => {\n${indent(body, 2)}\n});`,
  assertEqual: (actual, expected) => `assert.deepEqual(await (${actual}), ${expected});`,
  define: (name, body) => `async function ${name}() {\n${indent(body, 2)}\n}`,
  resultOf: (name) => `${name}().then(JSON.stringify)`,
  printResult: (name) => `console.log(JSON.stringify((await ${javascript.resultOf(name)}.catch(() => null)) ?? null));`,
};

const python: Dialect = {
  title: "Python",
  findInterpreter(ask) {
    const { VIRTUAL_ENV } = process.env;
    const program = VIRTUAL_ENV ? join(VIRTUAL_ENV, "bin", "python") : "python3";
    return ask([program, "-c", "import pytest, sys; print(sys.executable)"]);
  },
  testArguments: ["-m", "pytest", "-q"],
  runner: "pytest",
  testPath: "test_claim.py",
  projectFiles: { "pytest.ini": "[pytest]\n" },
  head: (file) => `import importlib, inspect, json, os, random, subprocess, sys, traceback
import ${moduleName(file)} as m

def raised(action):
    try:
        action()
    except Exception as error:
        return type(error).__name__`,
  test: (body) => `import pytest\n\ndef test_claim(monkeypatch, tmp_path):\n${indent(body, 4)}`,
  assertEqual: (actual, expected) => `assert ${actual} == ${expected}`,
  define: (name, body) => `def ${name}():\n${indent(body, 4)}`,
  resultOf: (name) => `repr(${name}())`,
  printResult: (name) => `print(json.dumps(None if raised(${name}) else ${python.resultOf(name)}))`,
};

export const dialects: Record<Language, Dialect> = { javascript, python };

/** The plugins of this machine's pytest are no part of the audit. */
export const testVariables = { PYTEST_DISABLE_PLUGIN_AUTOLOAD: "1" };

/** The interpreters need these variables of the user's to start. */
export const interpreterVariables = ["PYENV_VERSION", "PYENV_ROOT"];

/** Matches a first line that is an import, which must go to the top of a file. */
export const leadingImport = /^(?:import|from) .*/;

export const projectOf = (pair: Pair, side: PairSide) => ({ ...dialects[pair.language].projectFiles, ...pair[side] });

export const contractOf = ({ language, contract }: Pair): string =>
  contract.map((row) => dialects[language].assertEqual(...row)).join("\n");

/** Writes a file at the test's path, which loads the pair's module and goes on with these parts. */
export function scriptOf({ language, file }: Pair, parts: string[]): TestFile {
  const { head, testPath } = dialects[language];
  return { path: testPath, content: `${[head(file), ...parts].filter(Boolean).join("\n\n")}\n` };
}

export const testOf = (pair: Pair, body: string, top = ""): TestFile =>
  scriptOf(pair, [top, dialects[pair.language].test(body)]);
