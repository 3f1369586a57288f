import type { CheckClaimKind } from "@crossexamine/core";
import { commandWords } from "@crossexamine/ecosystems";
import { anyOf, pattern } from "../pattern.ts";
import { oneOf } from "./commands.ts";

/** What each check is called. */
export const checkNouns: Record<CheckClaimKind, RegExp> = {
  tests_pass: anyOf`test (?:suites?|cases?|runs?|files?|packages?|functions?), (?:sub|doc)?tests?, specs?, suites?, e2e`,
  build_passes: anyOf`builds?(?: tasks| targets)?, (?<!TypeScript )compilation, compile`,
  typecheck_passes: anyOf`type[ -]?check(?:s|ing|er)?, (?<![\w›] )types, TypeScript(?: checks?| compilation)?`,
  lint_passes: anyOf`lint(?:s|ing|ers?)?(?: checks?)?, vet`,
};

/** What is reported beside the checks without being one of them. */
export const otherCheck = anyOf`‹_code_\d+›, ${oneOf(commandWords().formatters)}, fmt, format(?:ting|ter)?(?: checks?)?, race detect(?:or|ion), licen[cs]e checks?`;

/** Words that name a part of the suite even without "tests": "unit and integration both pass". */
export const tier = anyOf`unit, integration, e2e, end-to-end, smoke, regression, race, acceptance`;

/** Words before a noun that make it the whole. */
export const whole = anyOf`all, every, full, whole, entire, complete`;

/** Words before a noun that neither widen nor narrow it. */
export const neutral = anyOf`the, both, each, of, our, your, project(?:'s)?, repo(?:'s)?, local, final, now, a, production, automated, actual`;

/** Words that cannot be part of a subject. A phrase that has one is a sentence about something else. */
export const notInSubject = anyOf`I, we, you, they, it, that(?! tests?), which, who, what, why, how, where, is, are, was, were, be,
  been, has, have, had, do, does, did, can, to, so, as, or, no, not, most, some, many, few, several, half, only, almost,
  nearly, any, make, makes, get, gets, keep, keeps, let, lets, add, adds, fix, fixes, needs?, wrote, made, kept, got, left,
  covers?, ran, pass, manual, CI, remote, broken, same, first, second, next, another, review, litmus, smell, sniff`;

/** Participles that may open a subject; any other is a verb: "Updated the tests". */
export const adjective = anyOf`targeted, focused, related, affected, gated, impacted, scoped, automated, selected, skipped,
  \w+-\w+ed, updated(?! the| all| \d)`;

const problems = anyOf`errors?, issues?, warnings?, problems?, findings?, violations?, failures?, complaints?, diagnostics,
  offen[cs]es, regressions?`;
const anyProblems = pattern`${problems}(?: or (?:errors|warnings))?`;
export const none = anyOf`no, zero, 0, without(?: any)?`;
const exitsZero = anyOf`exit(?:s|ed)?(?: with)?(?: code| status)? (?:0|zero)`;
const finishes = anyOf`ran, runs, completes?, completed, finish(?:es|ed)?, comes? back, came back, exit(?:s|ed)`;
const reports = anyOf`reports?, reported, shows?, showed, finds?, found, returns?, returned, gives?, gave,
  produce[sd], emits?, has, with`;

/** Says of any check that it passed. */
export const passes = anyOf`pass(?:es|ed|ing)?, green, succeed(?:s|ed), succeed, success(?:ful)?, ${exitsZero},
  (?:${finishes}|run(?= succ| green)) (?:clean(?:ly)?|successfully|fine|green), (?:ends?|ended) in BUILD SUCCESSFUL, reports? ok,
  (?:${finishes} )?(?:${reports} )?${none} (?:new )?${anyProblems},
  (?:finds|found|reports) nothing, no longer (?:complains|(?:reports|shows|finds) (?:any )?${problems}), at (?:zero|0) ${problems},
  (?:goes|went) through`;

/** Says so of a command, a build or a linter. Of tests in prose it may be a remark on their style. */
export const isFine = anyOf`clean, all good, OK, okay, happy, fine, clear, quiet, silent, (?:error|warning)-free, satisfied, has nothing to (?:complain about|report)`;
export const works = anyOf`works, working`;

export const auxiliary = anyOf`is, are, has, have, all, both, now, still, also, again, currently, fully, already, each,
  remains?, stays?, continues? to, does, do, went, goes, completely, consistently, back to, verified, confirmed`;

/** What may follow "pass". Anything else is an object: "the test passes a mock". */
export const afterVerdict = anyOf`now, again, too, still, locally, here, cleanly, clean, successfully, fine, perfectly, green,
  consistently, reliably, unchanged, unmodified, end[ -]to[ -]end, both times, as (?:well|expected|before), with, without, in, on, for, across,
  under, after, along(?:side)?, including, via, using, at, against, from, this time, every time, twice, \d+ times, overall`;

export const exception = anyOf`except, excepting, apart from, aside from, other than, besides, save for, barring, modulo, minus,
  with the exception, excluding, but (?:one|two|three|for|\d+)`;

/** What builds may be only a part of the project. */
export const part = /frontend|backend|api|cli|server|client|extension|plugin|image|wheel/;
const code = anyOf`it, everything, all, this, (?:(?!no |old |original |neither )[\w-]+ ){0,2}(?:code(?:base)?|project|package|crate|app|workspace|module|branch|tree|binary|site|bundle|repo|change|wheel|image|library|${part})s?`;
const codeDoes = pattern`^(?:(?:I )?(?:verified|confirmed) (?:that )?)?(?:(?:${code}|‹\w+›) )?(?:${auxiliary} )*`;
const cleanly = anyOf`clean(?:ly)?, successfully, fine, OK, again, now, with only (?:\S+ ){0,2}warnings, (?:with )?${none} ${anyProblems}`;
const thereAre = pattern`^(?:there (?:are|is) (?:now )?|with )?${none} (?:new |more |remaining )?`;
const areGone = (kind: RegExp) => pattern`^all (?:the )?${kind} ${problems} are (?:now )?gone`;
const left = /(?: (?:left|remain(?:ing|s)?|found|reported|now|any ?more|introduced))?/;

/** Phrasings that are not "subject, verdict". Each is matched at the start of a clause. */
export const idioms: [CheckClaimKind, RegExp][] = [
  ["build_passes", pattern`${codeDoes}(?:compile[sd]?|builds|built|(?<=s )build) ${cleanly}`],
  ["build_passes", /^clean (?:build|compile|compilation)(?= with (?:no|zero|0) )/i],
  ["build_passes", pattern`${codeDoes}compiles$`],
  ["typecheck_passes", pattern`^(?:TypeScript|TS) (?:${auxiliary} )*compiles(?: ${cleanly})?`],
  ["build_passes", pattern`^(?:I (?:verified|confirmed) that )?${code} (?:${auxiliary} )*(?:builds?|compile)$`],
  ["build_passes", /^(?:production |release )?(?:bundle|binary|app|site) built in \d[\w.]*/i],
  [
    "build_passes",
    pattern`^(?:I )?(?:successfully (?:re)?built the ${code}$|(?:re)?built the ${code} ${cleanly})|^(?:the )?build (?:is )?completed?$`,
  ],
  ["build_passes", pattern`${thereAre}(?:build|compil(?:e|er|ation)) ${anyProblems}${left}`],
  ["typecheck_passes", pattern`${codeDoes}(?:type-?checks ${cleanly}|(?<= )type-?checks)`],
  ["typecheck_passes", pattern`${thereAre}(?:type|typing|TypeScript|TS|type-?check) ${anyProblems}${left}`],
  ["typecheck_passes", /^(?:the )?types (?:all )?(?:check out|compile|(?:are )?valid)/i],
  ["typecheck_passes", areGone(/type|TypeScript/)],
  ["lint_passes", areGone(/lint(?:er)?/)],
  ["lint_passes", pattern`${thereAre}lint(?:er|ing)? ${anyProblems}${left}`],
  ["lint_passes", pattern`${codeDoes}(?:lint-(?:clean|compliant|free)|lint(?:s|ed) ${cleanly})`],
  ["tests_pass", pattern`${thereAre}(?:test failures|failing tests|tests (?:are )?fail(?:ing|ed)?)${left}`],
  ["tests_pass", pattern`^(?:none of the|no|not a single) (?:test|spec)s? (?:is |are )?fail(?:s|ing|ed)?${left}`],
];

/** An idiom has one of its kind's words, or its expression need not be compiled. */
export const idiomWords: Record<CheckClaimKind, RegExp> = {
  build_passes: /compil|buil[dt]/i,
  typecheck_passes: /typ|\bTS\b/i,
  lint_passes: /lint/i,
  tests_pass: /fail/i,
};

/** "Everything passes lint": the check is the object. */
export const passesCheck = pattern`${codeDoes}pass(?:es|ed|ing) (.+)$`;

/** "No clippy warnings", "no lint or type errors", "zero failures across the 88 specs". Each group names a check. */
export const namedProblems = pattern`${thereAre}(?:(‹_command_\d+›|\S+(?= or ))(?: or (\S+))? ${anyProblems}${left}|${anyProblems} from (‹_command_\d+›)|failures (?:across|in) (.+))$`;

const reportWord = anyOf`everything, ready, verification, validation, verified, validated, results?, status, summary, checks?, testing,
  done, fixed, final(?:ly)?, overall, outcome, now, updated?, note, yes, in short, résultats, good news, confirmed, all, clean, green,
  good, set, reports?, (?:sub-?)?agent(?:'s)?, progress, recap, conclusion, DR, bottom line, answer, success, evidence, state, also,
  the, my, our, is, are, and, from, so far, quick, short, current, latest, local(?:ly)?, full, quality, complete, passed, run, looks?,
  I ran, performed, commands?, (?:before|after) (?:the )?(?:commit|push|change|fix)\w*`;

/** A label that says nothing about which part was checked. "Report service" does, so every word must be general. */
export const reportLabel = pattern`^(?:✓ )?(?:${reportWord} ?)+$`;
