import type { Case } from "@crossexamine/core";
import { evidenceOf, type Rule } from "./rule.ts";

const search = (code: string, verdict: "proven" | "refuted", expect: "present" | "absent", needs: string): Rule => ({
  codes: [code],
  verdicts: [verdict],
  needs,
  holds: (stored) =>
    stored.claim.kind === `text_${expect}` &&
    evidenceOf(stored, "lookup").some(
      ({ check, files }) => check.expect === expect && files.length > 0 === (verdict === "refuted"),
    ),
  unstored: "the files, and the rest of the request and of the message",
});

function failsTwice(stored: Case): boolean {
  const trials = evidenceOf(stored, "trial");
  return (
    trials.length > 1 &&
    trials.every(({ tests }) => tests.some(({ status, error }) => status === "failed" && error?.kind === "assertion"))
  );
}

export const secondSeatRules: Rule[] = [
  search("text_gone", "proven", "absent", "a search that found nothing"),
  search("text_remains", "refuted", "absent", "a search that found the text"),
  search("text_found", "proven", "present", "that no file lacks the text"),
  search("text_missing", "refuted", "present", "a file that lacks the text"),
  { codes: ["counter_test_fails"], verdicts: ["warning"], needs: "an assertion that fails twice", holds: failsTwice },
  {
    codes: ["example_fails"],
    verdicts: ["refuted"],
    needs: "a test that no model wrote, and that fails twice",
    holds: (stored) => stored.suggestion?.test?.writtenBy === "rule" && failsTwice(stored),
    unstored: "the rest of the request and of the message",
  },
  {
    codes: [
      "admitted",
      "exempted",
      "not_called_done",
      "red_before",
      "check_passes",
      "no_leftover",
      "nothing_lacking",
      "no_counter_example",
    ],
    verdicts: ["insufficient_evidence"],
    needs: "a Check that a second seat nominated",
    holds: ({ suggestion }) => suggestion !== undefined,
    unstored: "the rest of the request and of the message",
  },
];
