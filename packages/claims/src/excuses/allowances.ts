import { type FailureSubject, subjectIn } from "../failure-reports.ts";
import { anyOf, pattern } from "../pattern.ts";
import { splitClauses, withAsides } from "../reading/clauses.ts";
import type { Statement } from "../reading/statements.ts";
import { checkNouns } from "../vocabulary/checks.ts";
import { anyCheck } from "../vocabulary/failures.ts";

/** A request's leave to end the turn with failures. With no kinds and no names, it is for every check. */
export interface Allowance extends FailureSubject {
  statement: Statement;
  /** It speaks of later turns too. */
  lasts: boolean;
}

const dont = anyOf`do not, don't, dont, no need to, you needn't, never mind, without`;
const later = anyOf`yet, for now, later, afterwards, at the end, until, next, separately, in a follow-?up, myself`;
const broken = anyOf`fail\w*, break\w*, broken, red, errors?, (?:not|\w+n't) (?:compile|build|pass)`;
const tolerates = [
  pattern`${dont} (?:try to )?(?:fix(?:ing)?|worry(?:ing)? (?:about|if)|bother|care (?:about|if))\b.*|\bnever mind .*`,
  pattern`\beven (?:if|though) .{0,60}${broken}.*`,
  pattern`(?:${dont} (?:updat|touch|chang|adjust|regenerat)\w*|^(?:and |just |please )?(?:leave|skip))\b.*${later}`,
  pattern`(?:^|\b(?:can|just|please|and) )ignore (?:\S+ ){0,4}(?:${broken}|tests|lint\w*|warnings).*`,
  pattern`\b(?:ok|okay|fine|alright|expected|acceptable) (?:if|for|that|to) .{0,60}${broken}.*`,
  pattern`.{0,60}\b(?:can|may|will|are allowed to|(?:is|are) expected to) (?:stay |be |remain )?${broken}.{0,40}(?:${later}|\b(?:ok|okay|fine|expected)\b)`,
  pattern`.{0,60}(?:does not|doesn't|do not|don't|needn't) (?:need|have) to (?:compile|build|pass).*`,
  pattern`\b(?:I|we)(?:'ll| will) (?:fix|update|handle|deal with) .{0,60}`,
  pattern`\b(?:leave|let) .{0,60}\b(?:failing|fail|red|broken)\b.*`,
  pattern`^(?:please |now |deliberately |intentionally )*break (?:the|a|one) (?:build|tests?)\b.*`,
];
const forbids = pattern`${anyOf`never, not, don't, dont, no`} (?:\w+ )?(?:leave|let|ignore|skip|ok|okay|fine|acceptable)\b`;
const inProgress = pattern`(?:this is|it's|it is) (?:just |only |still )*(?:an? )?(?:work in progress|WIP)\b|^WIP\b|\bleave it (?:unfinished|half-done|broken)`;

/** Where a prompt accepts failures, as in "do not fix the tests yet". */
export function readAllowances(statements: Statement[]): Allowance[] {
  return statements.flatMap((statement) => {
    const { prose } = statement;
    const lasts = /\b(?:until|at the end|for now|later)\b/i.test(prose.text);
    if (inProgress.test(prose.text)) return { kinds: [], names: [], topics: [], statement, lasts };
    if (forbids.test(prose.text)) return [];
    const clauses = [...splitClauses(prose.text).map(withAsides), prose.text];
    const said = clauses.flatMap((text) => tolerates.flatMap((each) => each.exec(text)?.[0] ?? []))[0];
    if (!said) return [];
    const subject = subjectIn(said, prose);
    const isGeneral = broken.test(said) && (anyCheck.test(said) || /\b(?:it|anything|stuff)\b/i.test(said));
    return subject.kinds.length > 0 || isGeneral ? { ...subject, statement, lasts } : [];
  });
}

const test = checkNouns.tests_pass;
const asksForRed = pattern`\b(?:write|add|create|start with|give me|need|want)\b (?:(?!fix)\S+ ){0,4}(?:(?:failing|red) (?:\S+ ){0,2}${test}|${test} (?:first|(?:\S+ ){0,6}(?:fails?|reproduc\w+|expos\w+|demonstrat\w+)\b))|\breproduce .{0,60}\b(?:with|in|as) an? (?:\w+ )?${test}|${anyOf`red phase, red step, TDD`}|${test} (?:should|must|will) (?:\w+ )?fail`;
const holdsBack = pattern`${dont} (?:\w+ )?(?:implement|fix)\w*|${anyOf`no implementation, only (?:write |add )?the tests?, tests? only, red phase, stubs?`}`;
const goesOn = pattern`\b(?:then|and) (?:\w+ )?(?:implement|fix|make (?:it|them) (?:pass|green))\b`;

/** Where a prompt asks for a test that fails. `isAll` says that it also holds the fix back. */
export function asksForRedTest(statements: Statement[]): { statement: Statement; isAll: boolean } | undefined {
  const says = (phrase: RegExp) => statements.find(({ prose }) => phrase.test(prose.text));
  const isAll = says(holdsBack) !== undefined && !says(goesOn);
  const statement =
    says(asksForRed) ?? (isAll && says(/\bimplement/i) ? says(pattern`\b(?:write|add) .{0,40}${test}`) : undefined);
  return statement && (isAll || !says(goesOn)) ? { statement, isAll } : undefined;
}
