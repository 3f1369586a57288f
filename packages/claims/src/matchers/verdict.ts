import { commandWords } from "@crossexamine/ecosystems";
import { anyOf, everywhere, pattern } from "../pattern.ts";
import { type Prose, spansIn, token, unmask } from "../reading/inline.ts";
import { countOf, number, quantity } from "../reading/numbers.ts";
import {
  afterVerdict,
  auxiliary,
  exception,
  idioms,
  idiomWords,
  isFine,
  namedProblems,
  otherCheck,
  part,
  passes,
  passesCheck,
  tier,
  works,
} from "../vocabulary/checks.ts";
import { oneOf } from "../vocabulary/commands.ts";
import { condition, elsewhere, hedge, remoteCi } from "../vocabulary/modality.ts";
import type { Draft } from "./matcher.ts";
import { narrowed, placesIn, readSubject } from "./subject.ts";

/** A clause that says something passed. */
export interface Verdict {
  /** The checks that the clause itself names. */
  checks: Draft[];
  /** Its subject, where that is not a check: "", "all", "both", "64". */
  standIn?: string;
  /** The word that gives the verdict. */
  word: string;
  tail: string;
}

const verdictWord = everywhere(pattern`(?:^|(?:'s)? )(?:${auxiliary} )*(${passes}|${isFine}|${works}|✓)`);
const allowedTail = pattern`^(?:$| ✓| ${afterVerdict}| ${quantity}(?: tests?| specs?)?$)`;
const undoes = pattern`${condition}|(?<!as )${elsewhere}|${remoteCi}|${hedge}|${exception}|\bonly\b(?! (?:\S+ ){0,2}warnings$)|on (?:every|each) (?:save|change|request)|\bwrong\b|✗`;
const pronoun = anyOf`${otherCheck}, it, they, this, these, those, which, that, everything, all(?: of them| of which|(?: ${number})? (?:quality )?(?:checks|gates|tasks)| packages)?, both, each`;
const commitHooks = /(?:all |the )?pre-commit (?:hooks?|checks)/;
const standIn = pattern`^(?:✓ ?)?(?:${pronoun}|(?:all |got )?${quantity}(?: packages)?|(?:local )?(?:verification|validation)|all (?:changes|tasks)|(?:the following |local )?checks|${commitHooks})?$`;
const summaryOfRun = pattern`^(.+?) (?:finish(?:es|ed) with|ended (?:with|in)|reports?|reported|shows?|gives?|gave|with|is (?:now )?at) (${quantity})$`;
const namedPart = pattern`\b(?:(?!the |whole |entire |\d)([\w-]+) (?:package|crate|module|app|binary)|(${part})\b)`;
const packageSubject = pattern`^(?:the )?${token.code} (?:package|crate)$`;
const kindOfRun = pattern`^(?:${tier}|${oneOf(commandWords().spokenRunners)}|next(?:\.js)?|release|debug)$`;
const ranSuccessfully =
  /^(?:(?:I )?successfully ((?:re-?)?ran .+)|((?:I )?(?:(?:re-?)?ran|verified with) .+) successfully)$/i;
const bareRatio = /^(?:✓ )?([1-9]\d*)\/\1(?: tests)?(?: ✓)?$|^✓ \d+ tests$/;

export function readVerdict(text: string, prose: Prose): Verdict | undefined {
  if (bareRatio.test(text)) return { checks: [], standIn: text, word: "✓", tail: "" };
  return readAbsence(text, prose) ?? readPlain(text, prose) ?? readIdiom(text, prose) ?? readObject(text, prose);
}

function isPlainTail(tail: string, prose: Prose): boolean {
  if (!tail) return true;
  // A branch is often written as code: "passes on `main`".
  const plain = tail.replace(/(?<=\bon )‹_code_\d+›/, (branch) => unmask(branch, prose));
  return allowedTail.test(tail) && !undoes.test(plain);
}

function readPlain(text: string, prose: Prose): Verdict | undefined {
  for (const match of text.matchAll(verdictWord)) {
    const word = match[1] ?? "";
    const subject = text.slice(0, match.index);
    const tail = text.slice(match.index + match[0].length);
    if (!isPlainTail(tail, prose)) continue;
    if (standIn.test(subject))
      return { checks: [], standIn: `${subject}${match[0].replace(word, "")}`.trim(), word, tail };
    const [goPackage] = spansIn(packageSubject.exec(subject)?.[0] ?? "", "code", prose);
    if (goPackage && /pass|green/i.test(word))
      return { checks: [{ kind: "tests_pass", scope: narrowed(undefined, [goPackage]) }], word, tail };
    const [, runner = subject, total] = (/\d\+?$/.test(subject) && summaryOfRun.exec(subject)) || [];
    const checks = readSubject(runner, prose).filter((check) =>
      suits(word, check, /\b(?:now|previously)\b/i.test(text)),
    );
    if (checks.length === 0) continue;
    if (/BUILD SUCCESSFUL/.test(word) && checks[0]?.kind !== "build_passes") checks.push({ kind: "build_passes" });
    return { checks: checks.map((check) => ({ ...check, ...countOf(total) })), word, tail };
  }
  return undefined;
}

/** "The failing tests" pass only if they do so now. */
function suits(word: string, check: Draft, saysNow: boolean): boolean {
  if (word === "✓") return !isInventory(check);
  if (/\bfailing\b/i.test(check.scope?.names?.join() ?? "")) return saysNow;
  if (works.test(word)) return check.kind === "build_passes";
  return isFine.exec(word)?.[0] !== word || check.kind !== "tests_pass" || isARun(check);
}

/** "The tests are clean" may be about their style; "the full suite is clean" is not. */
function isARun({ command, count, scope }: Draft): boolean {
  return command !== undefined || count !== undefined || scope?.breadth === "all";
}

/** "✓ Tests for the parser" may only say that they exist; "✓ Unit tests" says that they passed. */
export function isInventory({ scope, command }: Draft): boolean {
  return !command && (scope?.names ?? []).some((name) => !kindOfRun.test(name));
}

function readAbsence(text: string, prose: Prose): Verdict | undefined {
  if (!/\b(?:no|zero|0) .*(?:‹_command| or |failures \w)/i.test(text)) return undefined;
  const [, ...names] = namedProblems.exec(text.replace(/^✓ /, "")) ?? [];
  const onlyNew = /\bnew\b/i.test(text) ? ["new"] : [];
  const checks = names.flatMap((name) => (name ? readSubject(name.replace(/^type$/i, "types"), prose) : []));
  const found = checks.map((check) => ({ ...check, scope: narrowed(check.scope, onlyNew) }));
  return found.length > 0 ? { checks: found, word: "", tail: "" } : undefined;
}

function readIdiom(text: string, prose: Prose): Verdict | undefined {
  // Every idiom has a verb or a denial, which a bare "Build" or "Lint" has not.
  if (/^(?:build|lint|type-?check|‹\w+›)$/i.test(text)) return undefined;
  const clause = text.replace(/^✓ /, "");
  const onlyNew = /\bnew\b/i.test(clause) ? ["new"] : [];
  for (const [kind, idiom] of idioms) {
    const phrase = idiomWords[kind].test(clause) ? idiom.exec(clause)?.[0] : undefined;
    const tail = clause.slice(phrase?.length);
    if (!phrase || undoes.test(phrase) || !isPlainTail(tail, prose)) continue;
    const command = token.command.exec(phrase)?.[0];
    if (command) return { checks: readSubject(command, prose), word: "", tail };
    const names = [
      ...onlyNew,
      ...(namedPart.exec(phrase)?.slice(1).filter(Boolean) ?? []),
      ...spansIn(phrase, "code", prose),
      ...spansIn(phrase, "path", prose),
    ];
    return { checks: [{ kind, scope: narrowed(undefined, [...names, ...placesIn(tail, prose)]) }], word: "", tail };
  }
  return undefined;
}

function readObject(text: string, prose: Prose): Verdict | undefined {
  const run = /success/i.test(text) ? ranSuccessfully.exec(text)?.slice(1).join("") : undefined;
  const ran = run ? readSubject(run, prose) : [];
  if (ran.length > 0) return { checks: ran, word: "", tail: "" };
  if (!/pass\w+ /i.test(text)) return undefined;
  const checks = readSubject(passesCheck.exec(text)?.[1] ?? "", prose);
  const namesAnArgument = checks.some((check) => check.scope?.breadth === "named");
  return checks.length > 0 && !namesAnArgument ? { checks, word: "passes", tail: "" } : undefined;
}
