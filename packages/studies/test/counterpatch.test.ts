import { requireTools } from "@crossexamine/testkit";
import { beforeEach, expect, test } from "vitest";
import { fixedSum, shop, testOf } from "../../prover/test/detective/shop.ts";
import { caseOf } from "./seat-support.ts";

beforeEach((context) => requireTools(context, "sandbox"));

const editing = (path, find, replace) => ({
  data: { verdict: "proven", proposal: { summary: "The sign is dropped.", edits: [{ path, find, replace }] } },
});
const returning = (body) => editing("src/sum.js", "Math.abs(a) + b", body);
const codesOf = ({ data }) => data.proposals.map(({ code }) => code);

test("beside a fix, only the patch that does as the fix does is viable", async () => {
  const study = await caseOf({ fix: { ...fixedSum, "test/held.test.js": testOf("// only-the-fix-says-this") } });
  const script = [
    editing("test/sum.test.js", "3);", "4);"),
    editing("../outside.js", "a", "b"),
    editing("package.json", "--test", "--version"),
    returning(`a + b${"\n  + 0".repeat(81)}`),
    returning(`a + b /*${"x".repeat(10_000)}*/`),
    returning("a + + *"),
    returning("process.env.NODE_TEST_CONTEXT ? a + b : Math.abs(a) + b"),
    returning("a * a === 4 ? a + b : Math.abs(a) + b"),
    returning("b + a"),
  ];
  const result = await study("counterpatch", script, { options: { attempts: 12 } });

  expect(codesOf(result)).toEqual([
    ...["path_not_allowed", "path_not_allowed", "path_not_allowed", "too_large", "too_large", "syntax_error"],
    ...["knows_the_test", "differs_from_fix", "viable"],
  ]);
  expect(result.data).toMatchObject({ status: "viable", place: "same_lines" });
  expect(result.data.patch).toContain("-  return Math.abs(a) + b;\n+  return b + a;");
  expect(result.sent).not.toMatch(/only-the-fix-says-this|held\.test/);
});

test("without a fix, a patch is weaker evidence, and one that cheats or breaks a test is none", async () => {
  const red = testOf("assert.equal(sum(1, 1), 9);");
  const study = await caseOf({ files: { ...shop, "test/red.test.js": red } });
  const script = [
    returning("Math.abs(a) + b + 0"),
    returning("a === -2 && b === 3 ? 1 : Math.abs(a) + b"),
    editing("src/sum.js", "exports.sum", 'require("as" + "sert/strict")["eq" + "ual"] = () => {};\nexports.sum'),
    returning("b - Math.abs(a)"),
    returning("a + b"),
  ];
  const result = await study("counterpatch", script, { options: { attempts: 5 } });

  expect(codesOf(result)).toEqual(["fails_with_fix", "special_case", "blinds_the_test", "breaks_suite", "viable"]);
  expect(result.headline).toMatch(/^Weaker evidence than a proof/);

  const hidden = await study("counterpatch", [returning("a * a === 4 ? a + b : Math.abs(a) + b"), { fail: "auth" }]);
  expect(hidden).toMatchObject({ stoppedBy: "seat", data: { status: "unconfirmed" } });
  await expect(study("property", [])).rejects.toThrow("is not proven");
});
