import { anyOf, pattern } from "../pattern.ts";
import { withAsides } from "../reading/clauses.ts";
import { ownAct } from "../vocabulary/acts.ts";
import type { Draft, Matcher } from "./matcher.ts";

const noRegressions = pattern`^(?:✓ )?(?:there (?:are|were) |(?:\w+ed .{1,80} )?with |I (?:found|saw|introduced) )?(?:no|zero) (?:new |test )?regressions(?: (?:were |was )?(?:found|introduced|detected|observed))?(?: in (?:the )?(?:existing |other )?(?:tests|test suite|suite))?$`;
const nothingBroke = pattern`^nothing (?:else )?(?:broke|(?:is|was|got) broken)$|${ownAct}(?:didn't|did not|haven't) (?:break|broken) anything(?: else)?$`;
const stage = /pre-(?:commit|push)|commit-msg|commit|push|git/;
const passed = anyOf`pass(?:ed|es)?, succeeded, (?:are|were|is|was) (?:all )?(?:green|clean), ran (?:clean(?:ly)?|successfully|fine)`;
const hooksPassed = pattern`^(?:✓ )?(?:with )?(?:all |the |both )*(?:(?:${stage} )?hooks?|pre-(?:commit|push)) (?:all |have |has )*(?:${passed}|passing)(?: cleanly| too| successfully| on (?:the )?(?:commit|push))?(?: ✓)?$|^(?:it |the commit |everything )?passed (?:all |the )+(?:${stage} )?hooks?$`;
const speaksOfGit = /commit|push|\bgit\b/i;
const bare = /^(?:✓ )?(?:all |the )*hooks (?:all )?passed/i;

/** "No regressions", and "the hooks passed". */
export const matchAssurances: Matcher = (clauses, { block }) =>
  clauses.flatMap((clause, index): Draft[] => {
    // A chain of arrows describes a procedure.
    if (clauses[index + 1]?.link === "→") return [];
    const texts = [clause.text, ...clause.asides];
    if (/regress|broke|break/i.test(withAsides(clause))) {
      const isSaid = texts.some((text) => noRegressions.test(text) || nothingBroke.test(text));
      return isSaid ? [{ kind: "no_regressions" }] : [];
    }
    // Programs have hooks of other sorts, which pass things on.
    const isOfGit = (text: string) => bare.test(text) || speaksOfGit.test(block.text.slice(0, 1000));
    return texts.some((text) => /hook|pre-/i.test(text) && hooksPassed.test(text) && isOfGit(text))
      ? [{ kind: "hooks_passed" }]
      : [];
  });
