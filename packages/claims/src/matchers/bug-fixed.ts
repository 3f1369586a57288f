import { anyOf, pattern } from "../pattern.ts";
import { type Clause, withAsides } from "../reading/clauses.ts";
import { type Prose, unmask } from "../reading/inline.ts";
import type { Statement } from "../reading/statements.ts";
import {
  activePhrasings,
  announcesFixes,
  chore,
  fault,
  fixWord,
  housekeeping,
  notABug,
  notOurs,
  passivePhrasings,
  pronoun,
} from "../vocabulary/fixes.ts";
import { condition, future, hedge, negation, purpose } from "../vocabulary/modality.ts";
import type { Matcher } from "./matcher.ts";

const doubtful = pattern`${hedge}|${future}|✗`;
const unsure = pattern`${negation}|${doubtful}|${condition}|${purpose}|${anyOf`no, be, being, gets?, was, were, you, we, I, what, now that`}`;
const namesNothing = pattern`^ ?(?:${pronoun}|issues|fix(?:es)?|now|in .*)?$`;
const bareObject = /^fixed (?!the |an? |it\b|in |by |‹)/;
const conventionalFix = /^fix(?:\([^()]*\))?!?: (.+)/;
const fixName =
  /(?:\d\. )?(?:the )?(?:(?:bug ?)?fix(?:es)?|solution)(?: \d| applied| is (?:simple|an? [\w -]{1,30}))?(?: \([^()]*\)| in ‹\w+›)?/;
const reportsAChange = /(?:I )?(?:(?!need|propos|suggest)\w+ed |made |(?:\S+ ){1,4}now )/;
const fixLabel = pattern`^${fixName}(?::| —) ${reportsAChange}`;
const fixTitle = pattern`^${fixName}:?$`;
const underFixTitle = pattern`^(?:‹\w+›(?::| [—-]) )?${reportsAChange}`;
/** "Lint is clean" beside a bare "Fixed" is not what was fixed. */
const checkResult = /[^.,;]*\b(?:pass(?:es|ed|ing)?|clean|green)\b/gi;
const longestContext = 400;

export const matchBugFixed: Matcher = (clauses, statement) => {
  const { prose, line, leads, isFirst } = statement;
  const title = leads.at(-1)?.text ?? "";
  if (!fixWord.test(`${title} ${prose.text}`) || chore.test(title) || isAboutADocument(statement)) return [];
  const isSubjectLine = line === 1 && conventionalFix.test(prose.text);
  const isLabelled = fixLabel.test(prose.text) || (isFirst && fixTitle.test(title) && underFixTitle.test(prose.text));
  if (isSubjectLine || (isLabelled && !doubtful.test(prose.text)))
    return notABug.test(prose.text) ? [] : [{ kind: "bug_fixed" }];

  const found = clauses.some(
    (clause, index) =>
      !isListedNoun(clause, clauses[index - 1]) &&
      !isBeforeArrow(clause, clauses[index + 1]) &&
      fixesABug(clause, statement),
  );
  return found ? [{ kind: "bug_fixed" }] : [];
};

/** "`README.md`: fixed the port", or an entry under a changelog's "[1.2.0]". */
function isAboutADocument({ prose, leads }: Statement): boolean {
  const namesDocument = ({ text, spans }: Prose) =>
    /\.(?:mdx?|rst)$/.test(spans[Number(/^(?:\| |✓ |\d\. |fixed )?‹_path_(\d+)/i.exec(text)?.[1])] ?? "");
  return [prose, ...leads.slice(-1)].some(namesDocument) || leads.some(({ text }) => /^\[v?\d+\.\d+\.\d+\]/.test(text));
}

function fixesABug(clause: Clause, statement: Statement): boolean {
  const isCellOfProse = clause.link === "|" && statement.block.type !== "row";
  if (isCellOfProse || !fixWord.test(clause.text)) return false;
  if (announcesFixes.test(clause.text)) return !notABug.test(statement.sequel.slice(0, longestContext));
  const what = whatWasFixed(clause.text);
  if (what === undefined || notOurs.test(withAsides(clause))) return false;
  if (namesNothing.test(what)) return contextIsABug(statement);
  const [object = ""] = what.split(/ (?:by|where|when|that|which|so|to) /);
  return !notABug.test(object) && !housekeeping.test(unmask(object, statement.prose));
}

function whatWasFixed(text: string): string | undefined {
  for (const phrasing of activePhrasings) {
    const match = phrasing.exec(text);
    if (match) return match[1] ?? "";
  }
  const subject = passivePhrasings.map((each) => each.exec(text)?.[1]).find(Boolean);
  return subject === undefined || unsure.test(subject) ? undefined : subject;
}

/** A bare "Fixed" takes its object from the text around it. In a title or a table it may as well tick off a nit. */
function contextIsABug({ block, prose }: Statement): boolean {
  const context = `${prose.text} ${block.text.slice(0, longestContext)}`;
  if (fault.test(context)) return true;
  const isTitle = block.type === "heading" || /^(?:fixed|issues).*:$/i.test(prose.text);
  const isStatusCell = block.type === "row" && !/fixed (?:now )?✓? ?[—-] /i.test(prose.text);
  return !isStatusCell && !isTitle && !notABug.test(context.replace(checkResult, ""));
}

/** "Fixed dates → relative ones" names what was replaced. */
function isBeforeArrow({ text }: Clause, next: Clause | undefined): boolean {
  return next?.link === "→" && /^fixed [a-z]+$/i.test(text);
}

/** "It gives a real server, fixed keys and a port": after a noun, "fixed" with no article is an adjective. */
function isListedNoun({ joint, text }: Clause, previous: Clause | undefined): boolean {
  const followsVerb = /\w{2}ed\b|found/i.test(previous?.text ?? "");
  return (joint === "list" || joint === "and") && bareObject.test(text) && !followsVerb;
}
