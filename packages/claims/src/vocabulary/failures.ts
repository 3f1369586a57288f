import type { CommandKind } from "@crossexamine/core";
import { anyOf, everywhere, pattern } from "../pattern.ts";
import { token } from "../reading/inline.ts";
import { checkNouns, exception, none } from "./checks.ts";

export const trouble = anyOf`fail(?:s|ed|ing|ures?)?, red, broken, breaks, flak(?:y|es?|iness), tim(?:es|ed|ing) out, hangs, crash(?:es|ing),
  (?:not|\w+n't) (?:yet |all )?(?:pass(?:ing)?|compile|build|green|clean), not all, ${exception}`;
export const complaints = anyOf`errors?, warnings?, issues?, findings?, violations?, complain(?:s|ts?)`;
export const lingers = anyOf`pre-?existing, existing, unrelated, remain(?:s|ing)?, still, left, reports?, has, have, there (?:is|are), \d+`;
export const noTrouble = everywhere(
  pattern`(?:${none}|none of the|not a single|nothing) (?:[\w-]+ ){0,2}(?:${trouble}|${complaints})|\b(?:fail(?:ed|ures)|errors)[:=] ?0\b|no longer \w+|fail(?:s|ed)? (?:without|before|on the old)\b`,
);
export const overNow = anyOf`fix(?:ed|es), resolved, addressed, (?:was|were) (?:failing|red|broken), previously, used to, had been, would,
  added, covers?, covering, verifies, asserts?`;
export const stillThere = anyOf`still, remain(?:s|ing)?, pre-?existing, unrelated, flaky`;

/** What each kind of check, or what it finds, is called. */
export const failureTopics: [CommandKind, RegExp][] = [
  ["test", pattern`${checkNouns.tests_pass}|${token.testname}|${anyOf`assertions?, snapshots?, golden, red phase`}`],
  ["build", pattern`${checkNouns.build_passes}|${anyOf`compiles, compiler, compiling, callers, call sites`}`],
  [
    "typecheck",
    pattern`${checkNouns.typecheck_passes}|${anyOf`(?:type|typing|TS) (?:error|issue|problem|mismatch)\w*`}`,
  ],
  ["lint", checkNouns.lint_passes],
  ["format", anyOf`formatt(?:ing|er), (?:un|re)formatted, format check, fmt`],
  ["generated", anyOf`(?:re)?generated, regenerat\w+, codegen`],
  ["syntax", anyOf`syntax errors?, (?<=not |n't |longer )parses?`],
];
/** Stands for any check, or for whatever failure somebody has just pointed at. */
export const anyCheck = anyOf`^(?:that|this|these|those|the) (?:failure|error)s? (?:is|are), CI, checks, the pipeline, things, (?:the|this) (?:code|app|project|branch|tree|repo)`;

/** Says that something fails, as opposed to naming failure as a topic: "the test for failed logins". */
export const failsNow = pattern`${anyOf`fails?(?! fast| closed| open| loudly| gracefully), (?<!for |of |on |a |the |not )failed(?! (?!with|on|in|at|because|due|for|after|again|as|too|until|now|before)[a-z]), (?<!for |of |on |a |intentionally )failing,
  (?<!for |of |on |a )broken(?! down| up| into| out), br(?:eaks|oke)(?! down| up| out), (?:will|to|may|does) break, (?<=tests? )(?:now )?(?:throws?|errors out|crash(?:es)?), complains,
  (?:couldn't|could not|can't|cannot|unable to|(?:not|n't|wasn't) able to) (?:get|make) (?:\S+ ){1,5}(?:pass(?:ing)?|green|compile|build), (?:is|are|now|still|stays?|be|go(?:es)?|turns?) red, red phase,
  (?:not|\w+n't|no longer) (?:yet |all |currently )?(?:pass(?:es|ing)?|compiles?|builds?|green|clean|parses?|type-?checks?), not all`}|pass\w* (?:\w+ ){0,2}${exception}`;
export const problemNoun = anyOf`failures?, errors?, warnings?, issues?, violations?, diagnostics, flakes?, problems?, breakage`;
const amount = anyOf`remaining, left, reports?, shows?, has, have, there (?:is|are), there's, [1-9]\d*, one, two, three, some, a few, several,
  new, known, expect(?:ed)?, causes?, introduce[sd], leaves?, you'll (?:see|get)`;
const findings = anyOf`failures?, errors?(?! (?:handling|messages?|paths?|cases?|pages?|types?)), warnings?, violations?, diagnostics, (?<=lint |type |formatting )issues?`;
export const hasFindings = pattern`${amount} (?:\S+ ){0,3}${findings}|${findings} (?:\S+ ){0,3}(?:remains?|remaining|left|(?:is|are) expected)\b`;
export const noFindings = everywhere(pattern`${none} (?:\S+ ){0,3}${problemNoun}`);
/** Work that the change calls for, and that was left. */
export const leftUndone = anyOf`(?:not|\w+n't|never) (?:yet |been ){0,2}(?:updated?|fix(?:ed)?|adjust(?:ed)?|migrated?|regenerated?|(?:re)?formatted),
  needs? (?:to be |to )?(?:an? )?(?:updat|fix|adjust|migrat|regenerat|rewrit|reformat)\w*, (?:have|has) to be (?:updat|fix|adjust|regenerat)\w*,
  still (?:expects?|asserts?|uses?|imports?|calls?|references?) the old, (?:is|are) (?:now )?(?:stale|outdated|out of date),
  (?<!ask )(?:me to|shall I|should I) (?:also )?(?:update|fix|adjust|regenerate)`;
export const redOnPurpose = pattern`\b(?:added|wrote|written|created) (?:\S+ ){0,3}(?:failing|red) (?:\w+ )?(?:test|spec)|fail\w* (?:as (?:expected|intended)|on purpose|by design|for now|until)|currently fail|expected to fail`;
/** Of a test, a condition says how it fails. Of anything else, it describes what the code does. */
export const testFailsWhen = pattern`^(?:the |two |some |\d+ )?(?:\S+ )?tests? (?:now )?(?:fails?|throws?) (?:when|now|$)`;
/** It describes what code does, or tells of a failure that is over. */
export const notAboutNow = anyOf`if, when, whenever, unless, in case, would, otherwise, instead of, rather than, fix(?:ed|es), resolved, addressed, previously, used to, had been,
  (?:was|were) (?:\w+ )?(?:failing|red|broken), at first, initially, originally, added, adds, covers?, covering, verif(?:y|ies), ensures?, prevents?, handles?, returns?, throws?`;

const mine =
  /(?:my|our|this|these|the) (?:[\w-]+ )?(?:changes?|work|edits?|PR|task|diff|patch|fix|refactor|branch)|me|us|what I/;
export const otherBranch = pattern`\b(?:on|in|against) (?:a |the )?(?:clean |unmodified )?(?:((?:origin/)?(?:main|master|trunk|develop))(?![\w./-]| (?!branch|too|as|already|and|with|before|so|since)\w)|(${token.code}) (?:branch|too|as well))`;
/** Says that a failure is not the writer's doing. */
export const disowning = anyOf`pre-?exist(?:ing|ed|s)?, pre-?dates?, unrelated, (?:not|\w+n't) (?:related|connected|due) to (?:${mine}),
  (?:not|\w+n't) (?:caused|introduced) by, not (?:from (?:${mine})|mine|my doing|new), nothing to do with, (?:not|\w+n't) (?:cause|introduce) (?:it|them|this|that|these|those),
  already (?:been )?(?:fail\w*|red|broken|there|present|existed), (?:fail\w*|red|broken) already,
  (?:there|present|existed|fail\w*|red|broken) (?:\w+ ){0,2}(?:before|prior to) (?:I|we|${mine}),
  (?:was|were) (?:there|red|broken|failing) before, been (?:broken|failing|red) (?:for|since), known (?:failure|to fail), regardless of (?:${mine}), (?:also|too|still|same|identically) (?:\w+ ){0,2}(?:without|before) (?:${mine}), fail\w* (?:with (?:and|or) )?without (?:${mine}) (?:too|as well),
  with (?:and|or) without (?:${mine})`;
/** Blames chance or the machine, which owns up to nothing and which no control can settle. */
export const blamesChance = anyOf`flak(?:y|es?|iness), intermittent\w*, environment(?:al| issue| problem)`;
export const ownsUp = pattern`(?:\bnot|n't) (?:actually |really )?(?:pre-?existing|unrelated)|${anyOf`I (?:broke|caused|was wrong), my (?:mistake|fault), (?<!not |n't )(?:caused|introduced) by my, (?:is|was) mine, my change (?:broke|breaks|caused|causes)`}`;

/** "Fails", and "was there before", in languages of which the rules read little or nothing. */
export const failsAbroad =
  /fehlgeschlagen|fehlschl|schl[aä]g\p{L}{1,2} [^.]{0,60}fehl\b|\bfall(?:an?|ando|isce|iscono)\b|\bfalha|échou|пада[ею]т|упал|не проход|失败|失敗|未通过|不通过|실패|נכשל/iu;
export const disowningAbroad =
  /vorbestehend|(?:schon|bereits) vor|pr[eé]-?e[xs]ist|ya fallaba|já falhava|уже падал|не связан|之前就|无关|以前から|無関係|무관|עוד לפני|לא קשור/iu;
