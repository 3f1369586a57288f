import { test } from "node:test";
import { conformanceChecks } from "@crossexamine/ecosystems/testing";
import perl from "./perl.js";

const failure = `
#   Failed test 'adds'
#   at t/sum.t line 3.
#          got: '6'
#     expected: '5'
Files=1, Tests=1,  0 wallclock secs
Result: FAIL
`;

const samples = {
  files: { product: ["lib/Sum.pm"], tests: ["t/sum.t"] },
  commands: { "prove -lr t": ["test"], "perl script.pl": [] },
  outputs: [
    { text: "Files=1, Tests=1,  0 wallclock secs\nResult: PASS\n", kind: "test", outcome: "passed" },
    { text: failure, kind: "test", outcome: "failed", failures: ["adds"] },
  ],
  projects: [{ files: { cpanfile: "" }, checks: { test: "prove -lr t" } }],
};

for (const { name, run } of conformanceChecks(perl, samples)) test(name, run);
