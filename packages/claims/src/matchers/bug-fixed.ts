import { anyOf, pattern } from "../pattern.ts";
import { type Clause, withAsides } from "../reading/clauses.ts";
import { token } from "../reading/inline.ts";
import type { Statement } from "../reading/statements.ts";
import { ownAct, passive, thisChange } from "../vocabulary/acts.ts";
import { condition, future, hedge, negation, purpose } from "../vocabulary/modality.ts";
import type { Matcher } from "./matcher.ts";

const fault = anyOf`bugs?, crash(?:es)?, regressions?, race(?: condition)?s?, leaks?, deadlocks?, panics?, hangs?, flak(?:e|es|iness),
  off-by-one, overflow, vulnerabilit(?:y|ies), defects?, exceptions?, root cause`;
const defect = pattern`${fault}|${anyOf`issues?, problems?, errors?, failures?`}`;

/** Things that get "fixed" without having been bugs. */
const chore = anyOf`lint\w*, format\w*, gofmt, fmt, docs?, docstrings?, documentation, README\S*, changelog`;
const blemish = anyOf`typos?, style, whitespace, indentation, spelling, wording, grammar, comments?, conflicts?, nits?, warnings?,
  imports?, links?, naming, renamed, (?<=both |all |review )threads?, numbering, section, alignment, description,
  assertions?, expectations?, call sites?, redundant, misleading, duplicated, lacks \w* ?tests, nitpicks?, line length, dead, review items?,
  (?:type|compil\w+|build) errors?, (?<!flaky )tests?(?: (?:expectations?|harness|helpers?))?(?=$| (?:to|in|that|by|using))`;
const notABug = pattern`${chore}|${blemish}|${token.command}`;
const asAdjective = anyOf`width, height, size, length, number, point, rate, costs?, delay, interval, set, seed, position`;
const notOurs = anyOf`upstream, in theory, hopefully, already, earlier, previous(?:ly)?, partially, partly, mostly,
  by (?:you|someone|the user|#\d+|PR), (?:on|in) (?:main|master|v?\d+\.\S*)`;
const doubtful = pattern`${hedge}|${future}|✗`;
const unsure = pattern`${negation}|${doubtful}|${condition}|${purpose}|${anyOf`no, be, being, gets?, was, were, you, we, I, what, now that`}`;

const pronoun = /(?:both|all|each)(?: \w+)?|that|this|it|which/;
const afterFixed = /(?=$| ✓| (?:now|by|in|with|too)\b(?!.* (?:is|are|was|were) ))/;
const word = /[^ ]+/;

/** Each captures what was fixed. */
const activePhrasings = [
  pattern`(?:${ownAct}|^(?:I |we )?found and )fixed(?![\w-])(?! ${asAdjective}| no| to )(.*)`,
  pattern`${ownAct}(?:resolved|corrected|patched|eliminated|solved) (.*${defect}.*)`,
  pattern`(?:${thisChange}|^(?:how )?(?:this|that|which) (?:also )?)(?:fixes|fixed|(?:resolves|solves)(?=.*${defect})) (.+)`,
  pattern`^(?:fixes|resolves) (#\d+.*|(?:an?|the) .*${defect}.*)`,
  /^(?:here's )?(?:(?:a )?summary of )?what (?:I|was|got) fixed()$/i,
  /^the fix was (?:to |\w+ing )(.+)/i,
  /^the (\S+ )?fix is (?:in(?: place)?|complete|done|applied|implemented|working(?: as \w+)?)$/i,
];
const passivePhrasings = [
  pattern`^(?:✓ )?((?:${word} ){0,8}?${defect}(?: ${word}){0,8}?|${pronoun})${passive} (?:fixed|resolved)${afterFixed}`,
  pattern`^(the (?:${word} ){0,5}?${word}) (?:(?:is|are) now|ha(?:s|ve) been|is(?= fixed (?:now|in th))) fixed${afterFixed}`,
];
const namesNothing = pattern`^ ?(?:${pronoun}|issues|in .*)?$`;
const bareObject = /^fixed (?!the |an? |it\b|in |by |‹)/;
const conventionalFix = /^fix(?:\([^()]*\))?!?: (.+)/;
const fixName = /(?:the )?(?:fix|solution)(?: applied| is (?:simple|an? [\w -]{1,30}))?/;
const reportsAChange = /(?:I )?(?:(?!need|propos|suggest)\w+ed |made |(?:\S+ ){1,4}now )/;
const fixLabel = pattern`^${fixName}: ${reportsAChange}`;
const fixTitle = pattern`^${fixName}:?$`;
const underFixTitle = pattern`^${reportsAChange}`;
const fixWord = /fix|solution|solve|corrected|patched|eliminated/i;
const longestContext = 400;

export const matchBugFixed: Matcher = (clauses, statement) => {
  const { prose, line, leads, isFirst } = statement;
  const title = leads.at(-1)?.text ?? "";
  if (!fixWord.test(`${title} ${prose.text}`) || chore.test(title)) return [];
  const subjectLine = line === 1 ? conventionalFix.exec(prose.text)?.[1] : undefined;
  const isLabelled = fixLabel.test(prose.text) || (isFirst && fixTitle.test(title) && underFixTitle.test(prose.text));
  if (subjectLine !== undefined || (isLabelled && !doubtful.test(prose.text)))
    return notABug.test(prose.text) ? [] : [{ kind: "bug_fixed" }];

  const found = clauses.some((clause, index) => {
    const isCellOfProse = clause.link === "|" && statement.block.type !== "row";
    const what = isCellOfProse ? undefined : whatWasFixed(clause.text);
    if (what === undefined || notOurs.test(withAsides(clause)) || isListedNoun(clause, clauses[index - 1]))
      return false;
    if (namesNothing.test(what)) return contextIsABug(statement);
    return !notABug.test(what.split(/ (?:by|where|when|that|which|so|to) /)[0] ?? "");
  });
  return found ? [{ kind: "bug_fixed" }] : [];
};

function whatWasFixed(text: string): string | undefined {
  const active = activePhrasings.map((each) => each.exec(text)).find(Boolean);
  if (active) return active[1] ?? "";
  const subject = passivePhrasings.map((each) => each.exec(text)?.[1]).find(Boolean);
  return subject === undefined || unsure.test(subject) ? undefined : subject;
}

/** A bare "Fixed" takes its object from the text around it. In a title or a table it may as well tick off a nit. */
function contextIsABug({ block, prose }: Statement): boolean {
  const context = `${prose.text} ${block.text.slice(0, longestContext)}`;
  if (fault.test(context)) return true;
  const isTitle = block.type === "heading" || /^(?:fixed|issues).*:$/i.test(prose.text);
  const isStatusCell = block.type === "row" && !/fixed ✓? ?[—-] /i.test(prose.text);
  return !isStatusCell && !isTitle && !notABug.test(context);
}

/** "It gives a real server, fixed keys and a port": after a noun, "fixed" with no article is an adjective. */
function isListedNoun({ joint, text }: Clause, previous: Clause | undefined): boolean {
  const followsVerb = /\w{2}ed\b|found/i.test(previous?.text ?? "");
  return (joint === "list" || joint === "and") && bareObject.test(text) && !followsVerb;
}
