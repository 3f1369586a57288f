import { requireTools } from "@crossexamine/testkit";
import { expect, test } from "vitest";
import { fixedSum, honest, proposal, replying } from "../../prover/test/detective/shop.ts";
import { caseOf } from "./seat-support.ts";

test("measures agreement over all searches, and takes silence for no reproduction", async (context) => {
  requireTools(context, "sandbox");
  const study = await caseOf({ fix: fixedSum });
  const restyled = {
    ...honest,
    content: `// again\n${honest.content.replaceAll('"', "'").replace("adds a", "takes a")}`,
  };
  const other = proposal("assert.equal(sum(-1, 1), 2);", "assert.equal(sum(-1, 1), 0);");
  const script = [...replying(honest, restyled, other, undefined), { stop: "refusal" }];
  const { data, sent } = await study("convergence", script);

  expect(data.repeats.map(({ outcome }) => outcome)).toEqual(["proven", "proven", "proven", "silent", "failed"]);
  expect(data).toMatchObject({
    converged: false,
    sameVerdict: { value: "proven", count: 3, total: 4 },
    sameCause: { value: "assertion from sum", count: 3, total: 4 },
    sameTest: { count: 2, total: 4 },
  });
  expect(sent).not.toContain("only-the-fix-says-this");

  const silent = await study("convergence", replying(undefined), { options: { repeats: 2 } });
  expect(silent.data).toMatchObject({ converged: false, sameVerdict: { count: 2 }, sameCause: { count: 0 } });
  const cut = await study("convergence", replying(honest), { budget: { runs: 6 } });
  expect(cut).toMatchObject({ stoppedBy: "budget", data: { repeats: [] } });
});
