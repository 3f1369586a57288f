import { describe, expect, test } from "vitest";
import { mayFailUnseen } from "../../src/output/endings.ts";
import { readOutput } from "../../src/output/read-output.ts";
import { sample, sampleNames } from "./samples.ts";

const summaries = (text) => readOutput(text).summaries;
const outcomes = (text) => summaries(text).map(({ outcome }) => outcome);
const provesPass = (text) => summaries(text).some(({ outcome, complete }) => outcome === "passed" && complete);
const passing = sampleNames.filter((name) => name.endsWith("-pass"));
const empty = sampleNames.filter((name) => name.endsWith("-empty"));
const failing = sampleNames.filter((name) => !passing.includes(name) && !empty.includes(name));

describe("a whole run", () => {
  test.each(passing)("%s passed, with nothing amiss", (name) => {
    expect(new Set(outcomes(sample(name)))).toEqual(new Set(["passed"]));
    expect(readOutput(sample(name))).toMatchObject({ failures: [], obstacles: [] });
  });

  test.each(empty)("%s ran no test", (name) => expect(outcomes(sample(name))).toEqual(["empty"]));

  const withoutClosingLine = ["go-build-fail", "go-vet-fail"];
  test.each(failing.filter((name) => !withoutClosingLine.includes(name)))("%s failed", (name) => {
    expect(outcomes(sample(name))).toContain("failed");
  });

  test.each(["node-tap", "node-spec", "vitest", "jest", "mocha", "bun", "playwright"])("%s counts skips", (tool) => {
    expect(summaries(sample(`${tool}-pass`))).toMatchObject([{ complete: true, passed: 2, failed: 0, skipped: 1 }]);
  });

  const counted = "node-tap node-spec vitest jest mocha bun deno playwright pytest pytest-quiet unittest cargo nextest";
  test.each([...counted.split(" "), "rspec", "minitest", "phpunit", "maven"])("%s counts failures", (tool) => {
    expect(summaries(sample(`${tool}-fail`))[0]).toMatchObject({ kind: "test", passed: 1, failed: 2 });
  });

  test.each([
    ["tsc-pretty-fail", "typecheck"],
    ["mypy-pass", "typecheck"],
    ["ruff-fail", "lint"],
    ["biome-fail", "lint"],
    ["clippy-fail", "lint"],
    ["mise-fail", "lint"],
    ["cargo-build-pass", "build"],
    ["next-fail", "build"],
    ["make-fail", "test"],
  ])("%s is one %s check", (name, kind) => expect(summaries(sample(name))).toMatchObject([{ kind }]));

  test("go test has counts only with -v, and speaks for one package", () => {
    const unit = "example.com/demo/pass";
    expect(summaries(sample("go-pass"))).toEqual([
      { tool: "go test", kind: "test", outcome: "passed", complete: false, unit },
    ]);
    const [verbose] = summaries(sample("go-verbose-pass"));
    expect(verbose).toMatchObject({ complete: false, unit, passed: 1, skipped: 1 });
    expect(verbose?.otherCounts).toContain(3);
  });

  test("dotnet test speaks for one assembly", () => {
    const line =
      "Failed!  - Failed:     1, Passed:     4, Skipped:     0, Total:     5, Duration: 9 ms - A.dll (net8.0)";
    expect(summaries(line)).toMatchObject([{ outcome: "failed", complete: false, unit: "A.dll", passed: 4 }]);
  });

  test("a failed task whose name tells no kind says nothing", () => {
    expect(summaries("make: *** [Makefile:9: ci] Error 2")).toEqual([]);
  });
});

describe("a cut run", () => {
  // What these print before the cut, or after it, is word for word the output of a passing run.
  const lateVerdict = { "vitest-coverage": /^ERROR: Coverage/ };
  const earlyVerdict = {
    "jest-coverage": /^Jest: Coverage/,
    "pytest-coverage": /^FAIL Required/,
    "pytest-interrupted": /^!+ KeyboardInterrupt/,
    "node-tap-hook": /^not ok/,
  };

  // npm does not mark where one workspace's run ends and the next begins.
  test.each(failing.filter((name) => name !== "npm-fail"))("%s never reads as a complete pass", (name) => {
    const lines = sample(name).split("\n");
    const indexOf = (verdict) => (verdict ? lines.findIndex((line) => verdict.test(line)) : Infinity);
    for (let cut = 0; cut <= lines.length; cut++) {
      const [head, tail] = [lines.slice(0, cut).join("\n"), lines.slice(cut).join("\n")];
      if (cut !== indexOf(lateVerdict[name])) expect(provesPass(head), `first ${cut} lines`).toBe(false);
      if (cut <= indexOf(earlyVerdict[name])) expect(provesPass(tail.trim()), `from line ${cut}`).toBe(false);
    }
  });

  test.each(Object.keys({ ...lateVerdict, ...earlyVerdict }))("%s is doubted wherever it reads as a pass", (name) => {
    const lines = sample(name).split("\n");
    const isBelieved = (text, kept) =>
      provesPass(text) && !summaries(text).some(({ tool }) => mayFailUnseen(tool, text, kept));
    for (let cut = 0; cut <= lines.length; cut++) {
      expect(isBelieved(lines.slice(0, cut).join("\n"), "start"), `first ${cut} lines`).toBe(false);
      expect(isBelieved(lines.slice(cut).join("\n"), "end"), `from line ${cut}`).toBe(false);
    }
  });

  test("node:test's last three lines say nothing", () => {
    expect(summaries("# skipped 0\n# todo 0\n# duration_ms 51.2")).toEqual([]);
  });

  test("node:test's counts are complete after grep only if they add up", () => {
    expect(provesPass("# tests 5\n# pass 5\n# fail 0")).toBe(true);
    expect(provesPass("# tests 6\n# pass 5\n# fail 0")).toBe(false);
    expect(provesPass("# pass 5\n# fail 0")).toBe(false);
  });

  test("vitest's live progress says nothing", () => {
    expect(summaries(sample("vitest-pass").replace("1 passed (1)", "1 passed (4)"))).toEqual([]);
  });

  test("vitest's counts after grep may hide an unhandled error", () => {
    const kept = sample("vitest-unhandled").match(/^ *(?:Test Files|Tests|Duration) .*/gm) ?? [];
    expect(summaries(kept.join("\n"))).toMatchObject([{ complete: false }]);
  });
});

describe("dressed output", () => {
  const eachLine = (text, change) => text.split("\n").map(change).join("\n");

  test.each([
    ["colours", (line) => `\u001b[1;32m${line}\u001b[0m`],
    ["carriage returns", (line) => `working…\r${line}\r`],
    ["docker compose", (line) => `app-1  | ${line}`],
    ["mise", (line) => `[test] ${line}`],
  ])("%s change nothing", (_, change) => {
    for (const name of ["vitest-fail", "pytest-fail", "go-verbose-fail", "node-tap-pass"]) {
      expect(readOutput(eachLine(sample(name), change))).toEqual(readOutput(sample(name)));
    }
  });

  test.each(["web:test: ", "apps/web test: ", "[web]: ", "➤ YN0000: [web]: "])("%s marks a part", (prefix) => {
    const text = eachLine(sample("vitest-pass"), (line) => prefix + line);
    expect(summaries(text)).toMatchObject([{ passed: 2, complete: false, unit: expect.stringContaining("web") }]);
  });

  test.each(["turbo-fail", "pnpm-fail", "nx-fail", "nx-stream-fail"])("%s keeps its packages apart", (name) => {
    const parts = summaries(sample(name)).filter(({ unit }) => unit !== undefined);
    expect(parts.map(({ unit, outcome }) => `${unit?.split("/")[1]} ${outcome}`).sort()).toEqual([
      "fail failed",
      "pass passed",
    ]);
  });

  test("joined runs are read in order, each on its own", () => {
    const names = ["node-spec-fail", "node-spec-pass", "mypy-fail", "pytest-coverage", "pytest-pass", "ruff-pass"];
    expect(outcomes(names.map(sample).join(""))).toEqual(["failed", "passed", "failed", "failed", "passed", "passed"]);
  });
});

describe("text that resembles a summary", () => {
  test.each([
    ["an added line", (line) => `+${line}`],
    ["a line from grep", (line) => `docs/a.md:12:${line}`],
    ["a numbered line", (line) => `    12\t${line}`],
    ["a string", (line) => `  "${line}",`],
    ["nested output", (line) => `            ${line}`],
  ])("%s does not count", (_, change) => {
    for (const name of passing) {
      expect(summaries(sample(name).split("\n").map(change).join("\n")), name).toEqual([]);
    }
  });

  test.each([
    ["a code block", "```sh\n", "```\n"],
    ["a template literal", "const output = `\n", "`;\n"],
    ["a here-document", "cat > out.txt <<'EOF'\n", "EOF\n"],
  ])("%s does not count", (_, opening, closing) => {
    expect(summaries(opening + sample("jest-pass") + closing)).toEqual([]);
  });

  test("a diff's unchanged lines do not count", () => {
    expect(summaries("diff --git a/a b/a\n@@ -1,2 +1,2 @@\n  1 test passed\n \n  2 passed (1.0s)\n")).toEqual([]);
  });

  test("a pytest run inside a test's captured output does not count", () => {
    const nested = sample("pytest-fail").replace("5 passed in 0.10s\n", sample("pytest-pass"));
    expect(outcomes(nested)).toEqual(["failed"]);
  });
});
