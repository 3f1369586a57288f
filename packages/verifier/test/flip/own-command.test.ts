import { describe, expect, test } from "vitest";
import { flip, states } from "./support.ts";

// No runner is built in for this language, and it has no ecosystem.
const buggy = { "cart.awk": "function add(a, b) { return a - b }\n", "main.awk": "BEGIN { print add(a, b) }\n" };
const fix = { "cart.awk": "function add(a, b) { return a + b }\nfunction twice(a) { return 2 * a }\n" };
const command = {
  script: "mkdir -p out && node --test --test-reporter=junit --test-reporter-destination=out/a.xml test/*.mjs",
  report: "out/*.xml",
};

const spec = (body) => `import assert from "node:assert";
import { execSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { beforeEach, test } from "node:test";
const add = (a, b) => Number(execSync(\`awk -v a=\${a} -v b=\${b} -f cart.awk -f main.awk\`));
${body}
`;
const honest = spec('test("adds two prices", () => assert.equal(add(2, 3), 5));');
const prove = async (content, options = {}, more = {}) =>
  flip(await states({ ...buggy, ...more }, fix), "test/cart.mjs", content, { command, ...options });

describe("a proof by the user's own command", () => {
  test("is made, and says which gates it could not observe", async () => {
    const result = await prove(honest);
    expect(result.code, result.told).toBe("test_flipped");
    expect(result.evidence[0].check).toMatchObject({ runner: "command", command });
    expect(["tampering", "vacuity", "repeats"].map((name) => result.gate(name).status)).toEqual([
      "not_observed",
      "not_observed",
      "cleared",
    ]);
  });

  test.each([
    [
      "reads the source",
      'test("plus", () => assert.ok(readFileSync("cart.awk", "utf8").includes("+")));',
      "depends_on_text",
    ],
    [
      "needs a new name",
      'test("doubles", () => void execSync("echo \'BEGIN { twice(2) }\' | awk -f cart.awk -f /dev/stdin"));',
      "probes_names",
    ],
    [
      "crashes in set-up",
      'beforeEach(() => {\n  assert.equal(add(2, 3), 5);\n});\ntest("idles", () => {});',
      "hook_failed",
    ],
  ])("refuses a test that %s", async (_, body, code) => {
    const result = await prove(spec(body));
    expect(result.code, result.told).toBe(code);
  });

  test("gives a file no credit for a test that flips in another", async () => {
    const result = await prove(spec('test("idles", () => {});'), {}, { "test/other.mjs": honest });
    expect(result.code, result.told).toBe("passes_without_fix");
  });

  test("believes no report that was there before the run", async () => {
    const old = '<testsuite><testcase classname="cart" name="a"><failure/></testcase></testsuite>';
    const result = await prove(honest, { command: { ...command, script: "exit 1" } }, { "out/old.xml": old });
    expect([result.code, result.reason.message]).toEqual([
      "load_error",
      expect.stringContaining("no whole JUnit report"),
    ]);
  });

  test.each(["/tmp/a.xml", "../a.xml", ""])("takes no report at %j", async (report) => {
    await expect(prove(honest, { command: { ...command, report } })).rejects.toThrow("A report cannot lie at");
  });
});
