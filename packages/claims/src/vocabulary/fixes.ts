import { anyOf, pattern } from "../pattern.ts";
import { token } from "../reading/inline.ts";
import { ownAct, passive, thisChange } from "./acts.ts";

export const fault = anyOf`bugs?, crash(?:es)?, regressions?, race(?: condition)?s?, leaks?, deadlocks?, panics?, hangs?, flak(?:e|es|y|iness),
  off-by-one, overflow, vulnerabilit(?:y|ies), defects?, exceptions?, root cause, security (?:findings?|holes?)`;
const defect = pattern`${fault}|${anyOf`issues?, problems?, errors?, failures?`}`;

/** Things that get "fixed" without having been bugs. */
export const chore = anyOf`lint\w*, format\w*, gofmt, fmt, docs?, docstrings?, documentation, README\S*, changelog`;
const blemish = anyOf`typos?, style, whitespace, indentation, spelling, wording, grammar, comments?, conflicts?, nits?, warnings?,
  imports?, links?, naming, renamed, (?<=both |all |review )threads?, numbering, section, alignment, description,
  assertions?, expectations?, call sites?, redundant, misleading, duplicated, lacks \w* ?tests, nitpicks?, line length, dead, review items?,
  junk, unused, leftover, inaccurate, outdated, markdown(?! pars| render), (?:code )?fences?, headings?,
  (?:type|TS|TypeScript|compil\w+|build) errors?, (?<=the |broken |failing )build(?=$), tests? now expects?, (?<!flaky |flaky \w+ )tests?(?: (?:expectations?|harness|helpers?))?(?=$| (?:to|in|that|by|using))`;
export const notABug = pattern`${chore}|${blemish}|${token.command}`;

/** What belongs to the checkout or the pull request, and not to the code. */
export const housekeeping = pattern`^ ?(?:the |my |your )?${anyOf`origin, upstream, (?:git )?remote(?= URL|$), git config, (?:PR|commit) (?:title|body|message|author)s?,
  branch(?= name| tracking|$), rebase(?=$)`}`;

export const notOurs = anyOf`upstream, in theory, hopefully, already, still, earlier, previous(?:ly)?, partially, partly, mostly, yesterday,
  last (?:week|session|turn), by (?:you|someone|the user|#\d+|PR), (?:on|in) (?:main|master|v?\d+\.\S*)`;

/** A clause has one of these words, or the phrasings need not be compiled. */
export const fixWord =
  /fix|solution|solve|corrected|patched|eliminated|repaired|addressed|squashed|no longer|gone|stops|prevents/i;

export const pronoun = /(?:both|all|each)(?: \w+)?|that|this|it|which/;
const asAdjective = anyOf`width, height, size, length, number, point, rate, costs?, delay, interval, set, seed, position`;
const afterFixed = /(?=$| ✓| (?:now|by|in|with|too)\b(?!.* (?:is|are|was|were) ))/;
/** "It is resolved with `realpath`" speaks of a name. */
const resolved = /(?<!^(?:it|this|that|which|each)(?:'s| is) )resolved|resolved(?! (?:with|by|in) )/;
const word = /[^ ]+/;
const notYetMade = anyOf`proposed, suggested, recommended, possible, right, correct, proper, real, best, \w+est, same, alternative,
  other, current, review`;
const determiner = /the|an?|both|my|two|three|all/;
const fixes = pattern`(?:(?!${notYetMade})${word} ){0,2}(?:bug)?fix(?:es)?`;
const inPlace = /in(?: place)?|complete|done|applied|implemented|live|deployed|works$|working(?: as \w+)?|verified/;
const changes = anyOf`adds, moves, changes, replaces, removes, uses, makes, ensures, checks, wraps, keeps, skips, sets, updates, switches,
  guards, prevents`;

/** Each captures what was fixed. */
export const activePhrasings = [
  pattern`(?:${ownAct}|^(?:I |we )?found and )fixed(?![\w-])(?! ${asAdjective}| no| to )(.*)`,
  pattern`${ownAct}(?:resolved|corrected|patched|eliminated|solved) (.*${defect}.*)`,
  pattern`${ownAct}(?:repaired|(?:addressed|squashed)(?= (?:${word} ){0,3}${fault})) (.+)`,
  pattern`(?:${thisChange}|^(?:how )?(?:this|that|which|commit ${token.hash}) (?:also )?)(?:fixes|fixed|(?:resolves|solves)(?=.*${defect})) (.+)`,
  pattern`^\w+ing (?:${word} ){1,8}fixed (the (?:${word} ){0,3}${defect})$`,
  pattern`${thisChange}(?:stops|prevents) (the (?:${word} )?${fault}.*)`,
  pattern`^(?:fixes|resolves|closes(?= #\d+ by fixing)) (#\d+.*|(?:an?|the) .*${defect}.*)`,
  pattern`${ownAct}(?:made|applied|implemented|added|landed) ${determiner} (${fixes}(?:$| (?:for|to|in|that|by|on) .*))`,
  pattern`^${determiner} (${fixes})(?:${passive} ${inPlace}(?:$| (?:in|to|on) .*)| (?:now )?${changes}\b.*)`,
  /^(?:✓ )?(fix(?:es)?) (?:applied|implemented|complete)$/i,
  /^the fix was (?:to |\w+ing |(?=simple|straightforward))(.+)/i,
];
export const passivePhrasings = [
  pattern`^(?:✓ )?((?:${word} ){0,8}?${defect}(?: ${word}){0,8}?|${pronoun})${passive} (?:fixed|${resolved}|(?<=been )corrected)${afterFixed}`,
  pattern`^(the (?:${word} ){0,5}?${word}) (?:(?:is|are) now|ha(?:s|ve) been|is(?= fixed (?:now|in th))) fixed${afterFixed}`,
  pattern`^(the (?:${word} ){0,3}?${defect}) (?:no longer (?:happens|occurs|reproduces|appears)|(?<=bug |crash |leak |panic )is (?:now )?gone$)`,
];

/** Promises a list of fixes. */
export const announcesFixes =
  /^(?:here's |here is )?(?:(?:a )?summary of )?(?:what (?:I|was|got) fixed|(?<=of )(?:the |all )?fix(?:es)?(?: applied| made)?)$/i;
