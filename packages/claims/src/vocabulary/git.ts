import { anyOf, pattern } from "../pattern.ts";
import { token } from "../reading/inline.ts";
import { number } from "../reading/numbers.ts";
import { ownAct, passive } from "./acts.ts";
import { condition, negation } from "./modality.ts";

const workNoun = anyOf`changes?, fix(?:es)?, work, commits?, branch(?:es)?, updates?, cleanup, refactor, patch, edits?, docs,
  migration, tests?, (?<=changed |new |modified |\d )files, code, merge, rebase, feature, implementation, tag, bump, rewrite, optimi[sz]ation, improvements?, follow-up, rest, PR`;
const modifier = pattern`(?!${negation}|${condition}|(?:no|you|your|was|were|be|only|to|of|in|on|for|that)\b)[^ ]+ `;
const pronoun = pattern`${anyOf`it, them, they, that, this, these, those, everything, both, all`}|(?:it|that|everything)(?='s)`;
const object = pattern`${pronoun}(?= (?:as|to|in|on|up|with)\b|$)|your changes|${modifier}{0,4}${workNoun}|(?:branch |commit |only )?${token.any}(?: ${token.code})?`;
const subject = pattern`^(?:✓ )?(?:${pronoun}|${modifier}{0,3}${workNoun}|${token.hash}|(?:branch|tag) ${token.code}|${token.code}(?= is))`;
const tail = anyOf`as, in, to, on, onto, with, locally, up, now, too, successfully, separately, cleanly, together, at, so far, upstream`;
const ending = pattern`(?=$| ✓| ${tail})`;
const done = (verb: RegExp) => pattern`${ownAct}${verb}(?: ${object})?${ending}|${subject}${passive} ${verb}${ending}`;

const holder = pattern`^(?:${pronoun}|all \w+|(?:summary of |the )?(?:changes?|fix(?:es)?|work))${passive}(?: fixed)?`;
const ownWork = pattern`${ownAct}(?:fixed|addressed|implemented|done|landed)(?: [^ ]+){0,6}?`;

export const commitPhrasings = [
  done(/committed/),
  pattern`${ownAct}committed (?:the|all|both|these) ${modifier}{0,4}[\w-]+${ending}`,
  pattern`${ownAct}(?:made|created) (?:(?:an?|the|${number}) (?:\w+ )?)?commits?(?=$| ${tail}| ${token.hash})`,
  pattern`^(?:${number} (?:new )?commits? (?:made|created|landed|added)|(?:the )?commit (?:${token.hash} )?(?:was |is |has been )?created)`,
  pattern`(?:${holder}|${ownWork}) (?:in|as) (?:(?:follow-up )?commit )?${token.hash}(?=$| ✓| ${token.code}| (?:on|by|with)\b)`,
  pattern`${ownAct}amended (?:(?:the|my) (?:last |latest |previous )?commit|(?:it )?(?:to|as) ${token.hash})`,
  pattern`${ownAct}pushed .*as (?:an? (?:\w+ )?commit|commit ${token.hash})|${ownAct}(?:force[ -])?pushed (?:in |as )?(?:\w+ )?commit ${token.hash}`,
  pattern`${ownAct}(?:split|squashed) .{1,40} into (?:a|${number}) (?:\w+ ){0,2}commits?$|^(?:both|all) commits are (?:done|made|in place)$`,
  pattern`^(?:the )?new (?:PR )?commits?(?: (?:is )?${token.hash}|$)|^(?:the )?commit (?:succeeded|did succeed|went through|(?:was )?successful|done$)`,
  pattern`^(?:the )?branch (?:is now|now has) ${number} commits$`,
];

/** Followed by a colon and a hash. */
export const commitLabel = /^(?:final |latest |pushed |fix )?commit$|^commits$/i;

/** Introduces a list of the writer's commits. */
export const commitListTitle = pattern`^(?:new )?commits?(?: made| created| pushed.*)?:?$|^(?:${number}) (?:\w+ )?commits\b.*:$|(?:into|across|became) ${number} (?:\S+ ){0,3}commits(?: on \S+)?:$|landed(?: as these commits)?:$`;

export const pushPhrasings = [
  done(/(?:force[ -])?pushed/),
  pattern`^(?:the )?push (?:succeeded|went through|(?:is )?completed?$|(?:was )?successful$)|^(?:the|both|your) (?:branch(?:es)?|changes|commits?)(?: ${token.hash})? (?:is|are) (?:now |up )*on (?:origin|the remote)`,
  pattern`${ownAct}pushed (?:the|an?|all|both) ${modifier}{1,4}to (?:origin|main|master|GitHub|the (?:remote|PR|branch))(?![\w-]| (?!branch|as|in))`,
];

const otherSense = anyOf`transactions?, database, DB, queue, stack, array, list, heap, buffer, registry, Docker Hub, image, npm, channel,
  mistakes?, sins?, (?<=same |an )error, memory, disk, storage, back, production, staging, device, clients?,
  to (?:keeping|making|using|(?:the|an?|this) (?:\w+ )?(?:idea|approach|plan|design|API))`;
const otherOccasion = anyOf`by, automatically, always, each, every, earlier, previously, yesterday, last (?:time|week|turn|session), before`;

/** With one of these in its clause, "committed" or "pushed" is not a report of the writer's use of git. */
export const notGit = pattern`${otherSense}|${otherOccasion}|${condition}`;
