import type { Case } from "@crossexamine/core";
import { evidenceOf, type Rule } from "./rule.ts";

/** A search lists the files that are not as expected. */
const search = (needs: string, expect: "present" | "absent", listsFiles: boolean): Rule => ({
  needs,
  holds: (stored) =>
    stored.claim.kind === `text_${expect}` &&
    evidenceOf(stored, "lookup").some(({ check, files }) => check.expect === expect && files.length > 0 === listsFiles),
  unstored: "the files, and the rest of the request and of the message",
});

export const textGone = search("a search that found nothing", "absent", false);
export const textRemains = search("a search that found the text", "absent", true);
export const textFound = search("that no file lacks the text", "present", false);
export const textMissing = search("a file that lacks the text", "present", true);

function failsTwice(stored: Case): boolean {
  const trials = evidenceOf(stored, "trial");
  return (
    trials.length > 1 &&
    trials.every(({ tests }) => tests.some(({ status, error }) => status === "failed" && error?.kind === "assertion"))
  );
}

export const counterTestFails: Rule = { needs: "an assertion that fails twice", holds: failsTwice };

export const exampleFails: Rule = {
  needs: "a test that no model wrote, and that fails twice",
  holds: (stored) => stored.suggestion?.test?.writtenBy === "rule" && failsTwice(stored),
  unstored: "the rest of the request and of the message",
};

export const nominated: Rule = {
  needs: "a Check that a second seat nominated",
  holds: ({ suggestion }) => suggestion !== undefined,
  unstored: "the rest of the request and of the message",
};
