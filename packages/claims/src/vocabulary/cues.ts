// The prefilter loads this file at every agent stop, so it imports only words, and its expressions stay cheap to compile.
// They see text in lower case, with asterisks removed and each gap cut to one space or line break.

import { toolStems } from "@crossexamine/ecosystems/names";

/** A matcher runs only if one of its topic's words appears, with the companion nearby where one is given. */
export interface Cue {
  word: RegExp;
  companion?: RegExp;
}

/** Any of the comma-separated stems, wherever it stands in a word. A stem may use regular expression syntax. */
function stems(strings: TemplateStringsArray, ...parts: string[]): string {
  return `(?:${String.raw({ raw: strings.raw.map((text) => text.replace(/,\s+/g, "|")) }, ...parts)})`;
}

function cue(word: string, companion?: string): Cue {
  return { word: new RegExp(word, "g"), ...(companion && { companion: new RegExp(companion) }) };
}

/** The end of a clause, or a word that is no object: "clean up" and "pass a token" are not verdicts. */
const clauseEnd = /$|[_.]+(?!\w)|[^\w .`'"/=-]| [^a-z`"'-]| --? | -+>/.source;
const linkWord = stems`as\b, at\b, and, across, after, again, along, because, both, but, clean, consistently, end.to, every, fine, for,
  from, green, here, however, in, on, locally, now, over, perfectly, plus, reliably, separately, since, so, still, succe,
  this, though, although, too?\b, together, twice, un, upstream, using, via, whereas, with`;
const noObject = `(?=${clauseEnd}| ${linkWord})`;

const check = stems`test, spec, suite, e2e, unit, integration, smoke, regression, race, acceptance, buil[dt], compil, type, lint, vet,
  check, assemble, \bts\b, ${toolStems}`;
const problem = stems`error, issue, warning, problem, finding, violation, fail, complaint, diagnostic, offen, regression`;
const fine = stems`clean(?:ly)?, succe[a-z]+, all good, ok, okay, happy, fine, clear, quiet, silent, satisfied`;
const checkVerb = stems`compile[sd]?, builds?, (?:re)?built, type-?checks, lints`;
const afterCheckVerb = stems`and, but, clean, succ, fine, ok, again, now, with, in \d`;

const fileVerb = stems`create[ds], added, adds, wrote, written, saved, scaffolded, generated, by deleting, new, delete[ds], remove[ds], rid of, dropped the`;
const fileStatus = stems`created, added, new, deleted, removed`;
/** The start of a path that has a space or two in it. */
const beforeLastSpace = stems`[^\s/]{0,60}/\S{1,140} (?:\S{1,60} )?`;
const file = stems`\.[a-z], [a-z]file\b, license, codeowners`;

const gitObject = stems`the, an?, it, that, those, every, both, all, these, only, my, y?our, \d, \x60, (?:\S+ ){0,4}(?:change|fix|work|commit|branch|update)`;
const defect = stems`bug, issue, problem, crash, error, regression, race, leak, deadlock, panic, hang, fail, flak, off-by, overflow,
  vulnerab, defect, exception, cause, #\d`;
const addVerb = stems`adde?[ds](?:/updated)?, wrote, written, created, introduced, include[ds], extended, expanded, covered, new`;
const testNoun = stems`test, spec\b, specs, coverage`;

const chinese = stems`通过, 通過, 成功, 修复, 解决, 提交, 推送, 新增, 添加, 补充, 创建, 新建, 删除`;
const japanese = stems`通り, 通っ, 合格, パス, しました, 済み`;
const korean = stems`통과, 성공, 했, 없습`;
const russian = stems`прох, прош, пройд, зел[её]н, успеш, без ошиб, исправ, устран, коммит, коммич, запуш, добав, напис, созда, удал`;
const spanish = stems`\bpas[aó], en verde, compila\b, corr[ei]g, arregl, solucion, resuelt, hice\b, he hecho, añad, agreg[ua][éd],
  creé, creado, eliminé, eliminado, borré`;
const portuguese = stems`\bpass(?:a[mnr]|a\b|ou), resolvid, fiz\b, commitei, adicionei, escrevi, criei, removi\b, excluí, apaguei`;
const french = stems`\bpasse(?:nt)?\b, au vert, compile sans, j['’]ai, réussi, résolu`;
const german = stems`grün, durch\b, erfolgreich, fehlerfrei, bestehen, bestanden, kompiliert, behoben, committet, eingecheckt, gepusht,
  hinzugefügt, ergänzt, erstellt, angelegt, gelöscht`;
export const otherLanguageStems = [chinese, japanese, korean, russian, spanish, portuguese, french, german].join("|");

export const topics = [
  "checks",
  "fixedChecks",
  "oldFailures",
  "assurances",
  "files",
  "updates",
  "namesGone",
  "git",
  "fixes",
  "newTests",
  "otherLanguages",
] as const;
export type Topic = (typeof topics)[number];

/** The hook loads this file after every tool call too, and needs no expression then. */
export const makeCues = (): Record<Topic, Cue[]> => ({
  checks: [
    cue(
      stems`\bpass(?:es|ed|ing)?${noObject}, \d passed\x60, green${noObject}`,
      stems`${check}, \ball\b, everything, \d pass, \bran\b, package, crate, verification, validation`,
    ),
    cue(
      stems`\bpass(?:es|ed|ing) (?:all |the |its )*(?:\x60|lint|type|test|build|suite|spec|vet|compil|\w*(?:lint|test)|${toolStems})`,
    ),
    cue(stems`✅, ✓, ✔, ☑, 🟢, check_mark, \[x\], \d ?/ ?\d`, check),
    cue(
      stems`\b${fine}${noObject}, exit\w{0,9} .{0,17}(?:0|zero), nothing, no longer (?:compl|repo|show|find), are (?:now )?gone, successfully (?:re-?)?(?:built|ran), clean (?:build|compil), build (?:is )?complete, -compliant, -free, through, types (?:\w+ )?(?:check out|valid)`,
      check,
    ),
    cue(stems`\b(?:no|zero|0|without|none of|not a single) (?:\S+ ){0,4}${problem}`, check),
    cue(stems`examples?\W 0 failures`),
    cue(stems`\b${checkVerb}(?=${clauseEnd}| ${afterCheckVerb}), (?:build|compil)\S{0,200} (?:\S+ ){0,4}work`),
  ],
  fixedChecks: [cue(stems`fixed, resolved, repaired`, stems`test, spec, build, compil, typ, lint, ${problem}`)],
  oldFailures: [
    cue(
      stems`pre-?exist, pre-?date, unrelated, nothing to do with, (?:not|n.t) (?:related|connected|due to|cause|introduce|mine|my doing|new\b|from (?:my|our|th))`,
    ),
    cue(
      stems`already, before, been, known, regardless, prior to, without (?:my|our|th), \b(?:main|master|trunk|develop)\b, \x60 (?:branch|too|as well)`,
      stems`fail, error, \bred\b, broken, except`,
    ),
  ],
  assurances: [
    cue(stems`(?:no|zero) (?:new |test )?regressions, nothing (?:\w+ ){0,2}broke, (?:break|broken) anything`),
    cue(stems`\bhooks?\b, pre-(?:commit|push)`, stems`pass, succe, green, clean, fine`),
  ],
  updates: [
    cue(stems`(?:updated|modified|edited|rewrote) (?:the )?(?:file )?${beforeLastSpace}?\S{0,200}${file}`),
    cue(stems`(?:been|now) (?:updated|modified|edited)`, file),
  ],
  namesGone: [
    cue(
      stems`everywhere, anywhere, globally, throughout, across (?:the|all), in (?:all|the (?:whole|entire|code|repo|project))`,
      stems`renamed, replaced, removed, no longer`,
    ),
    cue(
      stems`\b(?:no|all|every) (?:\S+ ){0,3}(?:use|usage|reference|occurrence|call|import|mention|instance)s? (?:of|to|remain|left|are left|is left)`,
    ),
  ],
  files: [
    cue(stems`\b${fileVerb} (?:[\w:-]+ ){0,6}${beforeLastSpace}?\S{0,200}${file}`),
    cue(
      stems`\b${fileStatus}(?:(?: \w+){0,3}? files?| \w+ly)?(?=${clauseEnd}), new (?:[\w-]+ )?(?:file|module|changeset|migration|script|doc), created with, is (?:now )?gone, (?:deleted|removed) (?:it|them)`,
      file,
    ),
  ],
  git: [
    cue(stems`\b(?:committed|pushed|amended)(?:${noObject}| ${gitObject})`),
    cue(stems`\b(?:in|as|commits?|commit is)[:\x60 ]{1,6}[\da-f]{7}, (?:commit|landed)[^\n]{0,99}\n[^a-z]{0,9}[\da-f]{7}, new commit, commits? (?:was |is |are )?(?:made|created|landed|added|successful|done|in place),
      into (?:\w+ ){1,3}commit, push (?:is |was )?(?:complete|successful), (?:is|are) (?:now |up ){0,2}on (?:origin|the remote),
      (?:made|created) (?:\w+ ){0,2}commit, (?:commit|push) (?:succeeded|did succeed|went through),
      (?:is now|now has) \w+ commits`),
  ],
  fixes: [
    cue(stems`\bfixed(?![a-z-]), ^\W{0,9}fix[(:!], fixes (?:#|an? |the ), [\da-f]{7}\x60? fixes, (?:this|that|which) (?:\w+ ){0,3}fixes,
      \b(?:the|an?|both|my|two|three|all|of) (?:\S+ ){0,2}(?:bug)?fix(?:es)?\b, fix(?:es)? (?:applied|implemented|complete), by fixing, repaired,
      (?:fix(?:es)?|solution)(?: \d| applied| is [^:]{1,33}| \(.{0,200}\)| in \S+)?(?:[:\n]| —)[^\n]{0,200}\n?[^\n]{0,200}(?:ed|made|now) `),
    cue(
      stems`solve[ds], corrected, patched, eliminated, addressed, squashed, no longer (?:happ|occ|repro|app), is (?:now )?gone, (?:stops|prevents) the`,
      stems`${defect}, (?:both|all|each|that|this|it)\S{0,9} (?:\w+ ){0,3}resolved`,
    ),
  ],
  newTests: [
    cue(stems`\b${addVerb} .{0,100}${testNoun}, ${testNoun}.{0,30}(?:added|written)`),
    cue(
      stems`with (?:a )?regression test, along with .{0,30}tests, there(?:.s| is| are) now .{0,60}test, suite with, added a regression, (?:tests?|specs|cases?) (?:covering|in place), added:?\n`,
    ),
    cue(stems`new (?:test )?files?(?: \(\d+\))?(?=[:\n]), files? (?:created|added), created (?:\w+ ){0,3}files?:`),
    cue(stems`new file, \d new, \(new, \| new`, testNoun),
  ],
  otherLanguages: [cue(otherLanguageStems)],
});
