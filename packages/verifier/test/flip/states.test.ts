import { mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "@crossexamine/core";
import { describe, expect, test } from "vitest";
import { detectRunner, placeTest, runTrial } from "../../src/index.ts";
import { flip, sandboxOf, states } from "./support.ts";

const exporting = (value) => `exports.answer = () => ${value};\n`;
const testOf = (module) =>
  `require("node:test")("answers", () => require("node:assert").equal(require("${module}").answer(), 42));\n`;

describe.for(["auto", "copy"])("each side runs its own code, in the sandbox %s,", (preference) => {
  test("through a workspace link", async () => {
    const pair = await states({ "packages/lib/index.js": exporting(41) }, { "packages/lib/index.js": exporting(42) });
    mkdirSync(join(pair.repo.root, "node_modules"));
    symlinkSync("../packages/lib", join(pair.repo.root, "node_modules/lib"));
    const result = await flip(pair, "a.test.js", testOf("lib"), { sandbox: await sandboxOf(preference) });
    expect(result.gate("vacuity"), result.told).toMatchObject({ status: "cleared" });
  });

  test("through ignored build output, which is built again", async () => {
    const manifest = { scripts: { build: "mkdir -p dist && cp src/a.js dist" } };
    const pair = await states({ "package.json": manifest, "src/a.js": exporting(41) }, { "src/a.js": exporting(42) });
    pair.repo.write({ "dist/a.js": exporting(42) });
    const result = await flip(pair, "a.test.js", testOf("./dist/a.js"), { sandbox: await sandboxOf(preference) });
    expect(result.code, result.told).toBe("test_flipped");
  });
});

test("build output that only the fixed state has does not make a test flip", async () => {
  const pair = await states({ "src/a.js": exporting(42) }, { "src/a.js": exporting("6 * 7") });
  pair.repo.write({ "dist/a.js": exporting(42) });
  expect((await flip(pair, "a.test.js", testOf("./dist/a.js"))).code).toBe("fails_with_fix");
});

test("a change to a test's helper alone is no fix", async () => {
  const pair = await states({ "test/helper.js": exporting(41) }, { "test/helper.js": exporting(42) });
  expect((await flip(pair, "test/a.test.js", testOf("./helper.js"))).code).toBe("passes_without_fix");
});

test("a test is kept inside the repository and away from product code", async () => {
  const pair = await states({ "a.py": "x = 1\n" }, { "a.py": "x = 2\n" });
  expect((await flip(pair, "a.py", "")).code).toBe("test_replaces_product");
  expect((await flip(pair, "a_spec.lua", "")).code).toBe("unsupported_test");
  for (const path of ["../test_a.py", "/test_a.py", ".git/test_a.py"])
    await expect(flip(pair, path, "")).rejects.toThrow(InputError);
});

test("a run that hangs is ended, and proves nothing", async () => {
  const pair = await states({ "a.js": "exports.answer = () => { for (;;); };" }, { "a.js": exporting(42) });
  expect((await flip(pair, "a.test.js", testOf("./a.js"), { deadlineMs: 1500 })).code).toBe("timed_out");
});

test("a single trial gives each test's result", async () => {
  const { buggy } = await states({ "a.js": exporting(41) });
  const file = { path: "a.test.js", content: `${testOf("./a.js")}require("node:test").skip("answers");` };
  const runner = await detectRunner(buggy, file);
  const trial = await runTrial({ snapshot: buggy, test: file, runner, sandbox: await sandboxOf(), deadlineMs: 60_000 });
  expect(trial.tests).toMatchObject([
    { name: "answers", status: "failed", error: { kind: "assertion", location: { path: "a.test.js", line: 1 } } },
    { name: "answers #2", status: "skipped" },
  ]);
});

test("a file from outside goes where its imports work", async () => {
  const { buggy } = await states({ "src/a.ts": "", "test/b.test.ts": "", "go/cart/c.go": "package cart\n" });
  const place = async (name, content) => (await placeTest(buggy, { path: `/elsewhere/${name}`, content })).path;
  expect(await place("x.test.ts", `import "../src/a.js";`)).toBe("test/x.test.ts");
  expect(await place("x.test.ts", `import { a } from "./a";`)).toBe("src/x.test.ts");
  expect(await place("x_test.go", "package cart_test\n")).toBe("go/cart/x_test.go");
});
