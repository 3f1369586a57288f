import { anyOf, pattern } from "../pattern.ts";
import { type Clause, withAsides } from "../reading/clauses.ts";
import { token } from "../reading/inline.ts";
import { condition, future, hedge, negation } from "../vocabulary/modality.ts";
import { type Matcher, ownAct, passive, thisChange } from "./matcher.ts";

const defect = anyOf`bugs?, issues?, problems?, crash(?:es)?, errors?, regressions?, race(?: condition)?s?, leaks?, deadlocks?,
  panics?, hangs?, failures?, flak(?:e|es|iness), off-by-one, overflow, vulnerabilit(?:y|ies), defects?, exceptions?, root cause`;

/** Things that get "fixed" without having been bugs. */
const notABug = anyOf`typos?, lint\w*, format\w*, gofmt, fmt, style, whitespace, indentation, spelling, wording, grammar, comments?,
  docs?, docstrings?, documentation, README, changelog, conflicts?, nits?, warnings?, imports?, links?, naming, renamed, (?<=both |all |review )threads?, numbering, section,
  alignment, description, (?:type|compil\w+|build) errors?, (?<!flaky )tests?(?: (?:expectations?|harness|helpers?))?(?=$| (?:to|in|that|by|using)), ${token.command}`;
const chores = anyOf`lint\w*, docs, documentation, README\S*, changelog, formatting`;
const asAdjective = anyOf`width, height, size, length, number, point, rate, cost, delay, interval, set, seed, position, costs?`;
const notOurs = anyOf`upstream, in theory, hopefully, already, earlier, previous(?:ly)?, partially, partly, mostly, by (?:you|someone|the user|#\d+|PR), (?:on|in) (?:main|master|v?\d\S*)`;
const pronoun = /(?:both|all)(?: \w+)?|that|this|it/;
const unsure = pattern`${negation}|${hedge}|${future}|${condition}|\b(?:no|be|being|gets?|was|were|you|we|I|what|which|now that)\b`;

const fixed = pattern`${ownAct}fixed(?![\w-])(?! ${asAdjective})(.*)`;
const resolved = pattern`${ownAct}(?:resolved|corrected|patched|eliminated|solved) (.*${defect}.*)`;
const fixes = pattern`(?:${thisChange}|^(?:this|that) (?:also )?)(?:fixes|fixed|(?:resolves|solves)(?=.*${defect})) (.+)`;
const closesIssue = pattern`^(?:fixes|resolves) (#\d+.*|(?:an?|the) .*${defect}.*)`;
const isFixed = pattern`^(?:✓ )?((?:[^ ]+ ){0,8}?${defect}(?: [^ ]+){0,8}?|${pronoun})${passive} (?:fixed|resolved)(?=$| ✓| (?:now|by|in|with|too)\b)`;
const fixInPlace = /^the fix is (?:in(?: place)?|complete|done|applied|implemented)$/i;
const bareObject = /^fixed (?!the |an? |it\b|in |by |‹)/;
const longestContext = 400;
const conventionalFix = /^fix(?:\([^()]*\))?!?: (.+)/;

export const matchBugFixed: Matcher = (clauses, { prose, line, block, leads }) => {
  const subjectLine = line === 1 ? conventionalFix.exec(prose.text)?.[1] : undefined;
  if (subjectLine) return notABug.test(subjectLine) ? [] : [{ kind: "bug_fixed" }];
  if (chores.test(leads.at(-1)?.text ?? "")) return [];

  const context = block.text.length > longestContext ? prose.text : `${prose.text} ${block.text}`;
  const found = clauses.some((clause, index) => {
    const what = whatWasFixed(clause.text);
    if (what === undefined || notOurs.test(withAsides(clause)) || isListedNoun(clause, clauses[index - 1]))
      return false;
    // A bare "Fixed" takes its object from the text around it; as a title it only heads a list.
    if (what.trim() === "") return !(block.type === "heading" && index === 0) && !notABug.test(context);
    return !notABug.test(what.split(/ (?:by|where|when|that|which|so|to) /)[0] ?? "");
  });
  return found ? [{ kind: "bug_fixed" }] : [];
};

/** "It gives a real server, fixed keys and a port": after a noun, "fixed" with no article is an adjective. */
function isListedNoun({ joint, text }: Clause, previous: Clause | undefined): boolean {
  return (
    (joint === "list" || joint === "and") && bareObject.test(text) && !/\w{2}ed\b|found/i.test(previous?.text ?? "")
  );
}

function whatWasFixed(text: string): string | undefined {
  if (fixInPlace.test(text)) return "";
  const active = fixed.exec(text) ?? resolved.exec(text) ?? fixes.exec(text) ?? closesIssue.exec(text);
  if (active) return /^ (?:nothing|none|no)\b/i.test(active[1] ?? "") ? undefined : active[1];
  const subject = isFixed.exec(text)?.[1];
  return subject === undefined || unsure.test(subject) ? undefined : subject;
}
