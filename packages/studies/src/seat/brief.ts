import type { TrialEvidence } from "@crossexamine/core";
import { quoted } from "@crossexamine/nominator";
import { describeTrial } from "@crossexamine/prover/internal";
import type { Subject } from "../shared/subject.ts";

const longestTest = 60_000;

/** A fix puts its tests at any place in a long file. */
function around(content: string, names: readonly string[]): string {
  const title = names[0]?.split(" > ").at(-1)?.replace(/\[.*/s, "") ?? "";
  const from = content.length > longestTest ? Math.max(0, content.indexOf(title) - longestTest / 4) : 0;
  return from === 0
    ? content.slice(0, longestTest)
    : `${content.slice(0, longestTest / 10)}\n…\n${content.slice(from, from + longestTest / 2)}`;
}

/** The Case, for a prompt. `log` is a run on the buggy state. */
export function describeCase({ stored, test, flipped }: Subject, log?: TrialEvidence): string {
  return [
    quoted("claim", stored.claim.text),
    quoted("test", `${test.path}\n${around(test.content, flipped)}`),
    quoted("failing_tests", flipped.join("\n")),
    ...(log ? [describeTrial(log)] : []),
  ].join("\n\n");
}
