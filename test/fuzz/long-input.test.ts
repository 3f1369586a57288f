import { runInNewContext } from "node:vm";
import { extractClaims } from "@crossexamine/claims";
import { maskSecrets } from "@crossexamine/core";
import { readSteps, taskScript } from "@crossexamine/ecosystems";
import { readOutput } from "@crossexamine/verifier";
import { expect, test } from "vitest";
import { blind } from "../../packages/council/src/blind.ts";
import { hasInlineTests } from "../../packages/ecosystems/src/rust/tests/inline-tests.ts";
import { loadParser } from "../../packages/ecosystems/src/syntax/load.ts";
import { skimFile } from "../../packages/ecosystems/src/syntax/skim.ts";
import { typedRequest } from "../../packages/examiner/src/second-seat/words/quote.ts";
import { extract } from "../../packages/instructions/src/extraction/extract.ts";
import { parseDocument } from "../../packages/instructions/src/markdown/parse.ts";
import { readAnswer } from "../../packages/nominator/src/reply/read-answer.ts";
import { scriptCalls } from "../../packages/slicer/src/formats/codex/script.ts";
import { Proposal } from "../../packages/studies/src/counterpatch/patch.ts";

// What the analyser cannot see: longer repetitions, loops and recursion. Linear work on these texts takes a fraction
// of a second, and quadratic work minutes.

const flood = (unit) => unit.repeat(2 ** 20 / unit.length);

/** Unlike the test runner's limit, this one can stop an expression that never returns. */
const withoutHanging = (read) => runInNewContext("read()", { read }, { timeout: 60_000 });

const subjectsIn = (markdown) => extract(parseDocument(markdown)).map(({ subject }) => subject);

const parse = await loadParser(["a.go", "a.ts", "a.py"]);

/** Each reads a flood, and tells whether it still found what stands beside it. */
const readers = [
  ["claims", ['"a" ', "build", "exit"], (text) => extractClaims(`Lint is clean.\n\n${text}`).length === 1],
  ["masking", ['token="', "://a:", "eyJ"], (text) => maskSecrets(`password=hunter2\n${text}`).includes("[masked]")],
  ["output", ["\u001B]", "1"], (text) => readOutput(`${text}\n  9 passing (1s)\n`).summaries.length === 1],
  ["the shell", ["env "], (text) => readSteps(`${text}true`).length === 1],
  ["a request", ["<a_b>", "<a>\n"], (text) => typedRequest({ turn: { prompt: text, events: [] } }) === text],
  ["a reply", ['\\"'], (text) => readAnswer(`{"summary":"","edits":[]} {"${text}`, Proposal, "json").ok],
  ["a council's answer", ["1"], (text) => blind(`I am Claude. GPT${text}x`, {}, "").startsWith("I am [name")],
  ["Codex's script", ["/* "], (text) => scriptCalls(`tools.exec_command({});${text}`).length === 1],
  [
    "Rust",
    ["/* ", '\\"', "// a\n"],
    (text) => hasInlineTests(`${text.startsWith("//") ? text : ""}#[test] fn a() {}${text}`),
  ],
  ...["a.go", "a.ts", "a.py"].map((path) => [
    path,
    ["/* ", '\\"', "/* a\n"],
    (text) => parse(path, `a\n${text}`) === undefined && parse(path, "a").without("comments") === "a",
  ]),
];

test.each(readers.flatMap(([name, units, read]) => units.map((unit) => [name, unit, read])))(
  "%s is read beside a megabyte of %j",
  (_name, unit, read) => expect(withoutHanging(() => read(flood(unit)))).toBe(true),
);

test.each([
  ["a rule in a diagram", `\`\`\`\n${"-".repeat(200)}\u2028\u2028x\n\`\`\``],
  ["deep quotations", ">".repeat(9000)],
  ["deep lists", "1. ".repeat(3000)],
])("%s hides no instruction", (_name, text) => {
  expect(withoutHanging(() => subjectsIn(`${text}\n\nSee \`src/a.ts\`.`))).toContain("src/a.ts");
});

test("variables that multiply themselves do not fill the memory", async () => {
  const text = `A = ${"$(A)".repeat(20_000)}\ntest:\n\tpytest $(A)\n`;
  const project = { paths: new Set(["Makefile"]), read: async () => text };
  const script = await taskScript({ runner: "make", name: "test", folder: "." }, project);
  expect(script.length).toBeLessThan(1e6);
});

test.each(["/* ", '\\"'])("a language without a grammar is skimmed beside a megabyte of %j", async (unit) => {
  expect((await skimFile("a.c", `a ${flood(unit)}`, parse)).code.startsWith("a")).toBe(true);
});
