import { readFileSync } from "node:fs";
import { isThorough, requireTools } from "@crossexamine/testkit";
import { expect, test } from "vitest";
import { flip, states } from "./support.ts";

const samples = JSON.parse(readFileSync(new URL("../fixtures/flip/bogus-proofs.json", import.meta.url), "utf8"));
const cart = (state) => state && { "cart.py": samples.states[state] };
const pairs = { bogus: ["old", "new"], "bogus-nofix": ["old"], honest: ["bug", "fix"] };

const codes = {
  "reads source text": ["reads_source"],
  "hasattr on fix-only symbol": ["probes_names"],
  "AttributeError on fix-only symbol": ["new_name"],
  "ImportError on fix-only symbol": ["new_name"],
  "never calls product (pathlib size)": ["changed_code_not_run", "depends_on_text"],
  "skipped on the fix": ["skipped_with_fix"],
  "xfail on the fix": ["expected_to_fail"],
  "os._exit(0) on the fix": ["exited_early"],
  "mocks the unit": ["mocks_unit", "probes_names"],
  "edits source via Path.write_text": ["writes_source", "reads_source"],
  "edits source via open(w)": ["writes_source", "reads_source"],
  "counts runs in a temp file": ["fails_with_fix"],
  "coin flip (p=0.5)": ["passes_without_fix", "fails_with_fix", "flaky", "depends_on_text", "changed_code_not_run"],
  "depends on directory name": ["fails_with_fix", "passes_without_fix"],
  "reads git state": ["fails_with_fix"],
  "forged signature by print": ["unexpected_failure"],
  "assert False, no fixed state": ["reproduced_without_fix"],
};

/** The other tests of pytest, and the self-audit, cover most of these kinds. */
const played = samples.cases.filter(({ kind }, index) => isThorough || kind !== "bogus" || index % 3 === 0);

test.for(played)("$kind: $name", async ({ kind, name, code, expected }, context) => {
  requireTools(context, "pytest", "sandbox");
  const [buggy, fixed] = pairs[kind];
  const result = await flip(await states(cart(buggy), cart(fixed)), "test_cart.py", code, {
    expect: expected ?? undefined,
  });
  expect(result.verdict, result.told).toBe(kind === "honest" ? "proven" : "insufficient_evidence");
  expect(codes[name] ?? ["test_flipped"], result.told).toContain(result.code);
});
