import { tempDir } from "@crossexamine/testkit";
import { expect, test } from "vitest";
import { caseNumber } from "./cases.ts";
import { open } from "./setup.ts";

const verdicts = { rerun_passed: "proven", new_failure: "refuted", break_excused: "warning" };

test.for([
  ["passed", { lint: ["rerun_passed"], test: ["only_old_failures"] }],
  ["unchecked", { lint: ["rerun_passed"], test: ["timed_out"] }],
  ["warned", { test: ["break_excused"] }],
  ["repaired", { test: ["new_failure", "rerun_passed"] }],
  ["broken", { test: ["new_failure", "timed_out"] }],
  ["broken", { lint: ["rerun_passed", "new_failure"], test: ["new_failure", "rerun_passed"] }],
])("a turn is %s after %j", ([result, checks]) => {
  const ledger = open(tempDir());
  let number = 0;
  const cases = Object.entries(checks).flatMap(([name, codes]) =>
    codes.map((code, stop) =>
      caseNumber(++number, {
        claim: { kind: "work_done", text: `The changes do not break ${name}.` },
        verdict: verdicts[code] ?? "insufficient_evidence",
        reason: { code, message: "" },
        work: { name, tree: `tree ${stop}` },
        origin: { via: "hook", turnKey: "one", stop },
      }),
    ),
  );
  ledger.append(cases);
  expect(ledger.turns(5)).toMatchObject([{ result, cases }]);
});
