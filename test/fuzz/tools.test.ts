import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { discoverCheck, effectOf, readSteps, recogniseCheck } from "@crossexamine/ecosystems";
import { tempDir } from "@crossexamine/testkit";
import { readOutput } from "@crossexamine/verifier";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Reading } from "../../packages/core/src/reading.ts";
import { TrialEvidence } from "../../packages/core/src/trial.ts";
import { loadRunner } from "../../packages/ecosystems/src/runners/find.ts";
import { withoutInlineTests } from "../../packages/ecosystems/src/rust/tests/inline-tests.ts";
import { loadParser } from "../../packages/ecosystems/src/syntax/load.ts";
import { readAnswer } from "../../packages/nominator/src/reply/read-answer.ts";
import { Proposal, readPatch } from "../../packages/studies/src/counterpatch/patch.ts";
import { damaged, jsonLines, noise, oneOf, place, recordsOf, reshaped, samplesIn } from "./damage.ts";
import { forAll } from "./for-all.ts";

const outputs = (name?) => samplesIn("packages/ecosystems/test/fixtures/output", name);

test("any output gives a Reading that can be stored", () =>
  forAll(200, damaged(outputs()), (text) => Reading.parse(readOutput(text))));

test("no choice of lines from a green run reports a failure", () => {
  const part = fc.tuple(oneOf(outputs(/-pass\./)), place, place, fc.nat(6)).map(([text, first, last, dropped]) => {
    const all = text.split("\n");
    const [from, count] = [first % all.length, last % all.length];
    return [all.slice(from), all.slice(0, count), all.toSpliced(from, dropped)].map((kept) => kept.join("\n"));
  });
  return forAll(80, part, (texts) => {
    for (const { failures, summaries } of texts.map(readOutput)) {
      expect([...failures, ...summaries.filter(({ outcome }) => outcome === "failed")]).toEqual([]);
    }
  });
});

test("colours and Windows line endings change no Reading", () =>
  forAll(30, fc.tuple(oneOf(outputs()), place), ([text, at]) => {
    const lines = text.split("\n").map((line, index) => (index % 3 === at % 3 ? `\u001B[1m${line}\u001B[0m` : line));
    expect(readOutput(lines.join("\r\n"))).toEqual(readOutput(text));
  }));

const commands = [
  "cd app && CI=1 timeout 60 npx vitest run a.test.ts -t 'x y' 2>&1 | tail -n 20; echo \"exit $?\"",
  "set -eo pipefail; export A=1; uv run python -m pytest -k login tests/ > log || true",
  "if git diff --quiet; then pnpm -F api exec tsc --noEmit; else make -C lib test lint; fi",
  "cat > a.js <<'EOF'\nrm -rf x\nEOF\nbash -lc 'cargo +nightly test -p core' & go test ./... -run $(cat name)",
  "git -C sub commit -am x && git push origin HEAD:main; mv a b; for f in *.js; do node --test $f; done",
  "npm run test -- --watch=false; yarn workspace a test; turbo run test --filter=a; mise run test; just test; tox -e py311",
];

test("any command line has sound steps, or none", () =>
  forAll(400, damaged(commands, commands.join(" ").split(/(?= )/)), (line) => {
    for (const step of readSteps(line, "/p") ?? []) {
      const { writes, deletes } = effectOf(step);
      const { subset = [] } = recogniseCheck(step.argv) ?? {};
      const words = [...step.argv, ...Object.values(step.env), ...writes, ...deletes, ...subset];
      expect(words.filter((word) => typeof word !== "string")).toEqual([]);
      expect(step.cwd ?? "/").toMatch(/^\//);
    }
  }));

test("quoting keeps any words whole, and makes them one step", () =>
  forAll(100, fc.array(noise(commands, 3), { maxLength: 4 }), (words) => {
    const line = ["echo", ...words].map((word) => `'${word.replaceAll("'", "'\\''")}'`).join(" ");
    expect(readSteps(line)).toMatchObject([{ argv: ["echo", ...words], literal: true }]);
  }));

const manifests = {
  Makefile:
    "T := pytest $(FLAGS)\nifdef CI\nFLAGS += -q\nendif\ninclude Makefile\ntest: lint | build\n\t@$(T) \\\n\t  tests\nlint build: ; -ruff check $@\n",
  justfile:
    'flags := "-q"\nalias t := test\n[unix]\ntest *args="": (lint "x") && build\n    pytest {{flags}} {{args}}\nlint a:\n    @ruff check\n',
  "mise.toml":
    '[tasks.test]\nrun = ["pytest", { task = "lint" }]\ndepends = ["lint:*"]\ndir = "a"\n[tasks]\nlint = "ruff check"\n',
  "package.json":
    '{"packageManager":"pnpm@9.0.0","scripts":{"pretest":"tsc","test":"run-s lint test:*","test:a":"jest","lint":"eslint ."}}',
  "pyproject.toml": '[tool.pytest.ini_options]\naddopts = "-q"\n[tool.mypy]\nfiles = ["src"]\n[tool.ruff]\n',
  "Cargo.toml": '[workspace]\nmembers = ["a"]\n[package]\nname = "b"\n',
};

test.each(Object.entries(manifests))("a damaged %s gives a known check, or none", async (name, sample) => {
  const discover = (kind, text) => discoverCheck(kind, { paths: new Set([name]), read: async () => text }, ".");
  expect(await discover("test", sample)).toBeDefined();
  const input = fc.tuple(oneOf(["test", "lint", "build", "typecheck"]), damaged([sample], sample.split(/\b/)));
  await forAll(50, input, async ([kind, text]) => {
    const check = await discover(kind, text);
    if (check) expect(recogniseCheck(check.argv), check.argv.join(" ")).toBeDefined();
  });
});

const stack = "Error: no\n    at a (file:///p/a%20b.js?v=1:3:7)\n    at /p/node_modules/b.js:1:1";
const ownReport = [
  { type: "test", names: ["a", "b"], status: "failed", error: { kind: "assertion", name: "E", message: "no", stack } },
  { type: "test", names: ["c"], status: "passed" },
  { type: "problem", message: "broken" },
  { type: "end" },
];
const jestTest = { ancestorTitles: ["a"], title: "b", status: "failed", failureMessages: [stack] };
const jestReport = { testResults: [{ message: "", status: "failed", assertionResults: [jestTest] }] };
const [goEvents] = outputs(/^go-json/);
const damagedRecords = (records) => fc.oneof(damaged([jsonLines(records)]), reshaped([records]).map(jsonLines));

test.each([
  ["node:test", "report.jsonl", damagedRecords(ownReport)],
  ["jest", "jest.json", damagedRecords([jestReport])],
  ["go", "stdout", damagedRecords(recordsOf(goEvents))],
  ["cargo", "stdout", damaged(outputs(/^cargo-(?:fail|pass)/))],
])("a damaged report of %s gives results that can be stored", (name, file, texts) => {
  const outputDir = tempDir();
  const project = { root: "/p", paths: new Set(["src/lib.rs"]) };
  return forAll(80, texts, async (stdout) => {
    writeFileSync(join(outputDir, file), stdout);
    const assignment = { project, outputDir, test: { path: "a_test.go", content: "" } };
    const { tests } = (await loadRunner(name)).runner.report(assignment, {
      stdout,
      stderr: "",
      exitCode: 1,
      root: "/p",
      cwd: ".",
    });
    TrialEvidence.shape.tests.parse(tests);
  });
});

test("blanking comments or inline tests keeps every line's number", async () => {
  const paths = ["a.py", "a.rs", "a.go", "a.ts"];
  const parse = await loadParser(paths);
  const source =
    '/// a\n#[cfg(test)]\nmod t {\n  #[test] fn a() { r#"}"#; \'{\'; }\n}\n/* b\n*/ x = "//" # c\n"""d\n"""\n';
  return forAll(150, damaged([source], source.split(/\b/)), (text) => {
    const blanked = [withoutInlineTests(text), ...paths.map((path) => parse(path, text).without("comments"))];
    for (const each of blanked) expect(each.split("\n")).toHaveLength(text.split("\n").length);
  });
});

const proposal = { summary: 'Uses "{" twice', edits: [{ path: "./a.js", find: "a + b", replace: "a - b" }] };
const replies = ["%", "```json\n%\n```", "<think>{}</think>\nHere: % Done."].map((form) =>
  form.replace("%", JSON.stringify(proposal)),
);
const reply = fc.oneof(
  damaged(replies),
  reshaped([proposal]).map((value) => JSON.stringify(value)),
);

test("a model's reply gives data of the schema or a typed failure, and its patch stays in its file", () =>
  forAll(200, reply, (text) => {
    const reading = readAnswer(text, Proposal, "json");
    if (!reading.ok) return expect(["malformed", "truncated"]).toContain(reading.failure.kind);
    const patch = readPatch(Proposal.parse(reading.data), new Map([["a.js", "f(a + b);\r\n"]]), ["a.js"]);
    expect(patch.code ?? patch.files.map(({ path }) => path).join()).toMatch(/^(?:a\.js|[a-z_]+)$/);
  }));

test("a model's answer is found, whatever its strings hold", () =>
  forAll(100, noise(), (summary) => {
    const answer = { summary, edits: [] };
    expect(readAnswer(`Here: ${JSON.stringify(answer)}.`, Proposal, "json")).toEqual({ ok: true, data: answer });
  }));
