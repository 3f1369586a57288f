import type { Scope } from "@crossexamine/core";
import { checkClaimKinds } from "@crossexamine/core";
import { anyOf, everywhere, pattern } from "../pattern.ts";
import { type Prose, spansIn, token, unmask } from "../reading/inline.ts";
import { countOf, quantity } from "../reading/numbers.ts";
import { adjective, checkNouns, neutral, notInSubject, tier, whole } from "../vocabulary/checks.ts";
import { kindsOfCommand, targetsOfCommand } from "../vocabulary/commands.ts";
import { condition, elsewhere, future, hedge, negation, remoteCi, reported } from "../vocabulary/modality.ts";
import { kindOfScript } from "../vocabulary/scripts.ts";
import type { Draft } from "./matcher.ts";

export const reportsARun = /^(?:I |we |I've )?(?:also |then |only )?(?:re-?)?ran /i;
const confirms = anyOf`(?:I |we |I've )?(?:also )?(?:verified|confirmed|checked)(?: that)?`;
const ran = anyOf`(?:I |we |I've )?(?:also )?(?:only )?(?:ran|re-?ran), running, (?:the )?pre-commit hooks? ran, I got`;
const afterTheChange = /(?:after|with) (?:the|this|these|that|my) (?:fix|change|patch|rebase|merge)e?s?/;
const checkedBy =
  /(?:I )?(?:verified|validated|tested|confirmed)(?: (?:it|this|locally|the \w+))* (?:with|via|using|by running)/;
const gotThem = /(?:I |we |I've )?got|(?:that|this) (?:gets|got)/;
const isDone = /(?:(?:the |all )?[\w-]+ (?:is |are )?(?:now )?)?(?:complete|done|implemented|finished)(?= with )/;
const opening = pattern`^(?:✓ )?(?:(?:${checkedBy}|${confirms}|${ran}|${afterTheChange}|${gotThem}|${isDone}|now|also|and|with|then) )*`;
const unfit = pattern`${notInSubject}|${negation}|${hedge}|${future}|${reported}|${condition}|${elsewhere}|${remoteCi}|✗`;
const narrowingClause = /(?<=tests )(?:that (?:touch|cover|use|exercise)|related to)\b/;
const verbFirst = pattern`^(?!${adjective})\w{2,}ed `;
const preposition = anyOf`in, for, under, from, across, on, of, covering, with, via, that, related to`;
const modifiers = /(?:[^ ]+ ){0,6}?/;
const trailing = pattern`(?: (?:${preposition} .+|${token.any}|locally|again|twice|step|run|results?|status|check|verification|strict(?: mode)?|updated|(?:has been |were )?added|compile))?`;
const phraseAround = (head: RegExp) => pattern`^(${modifiers})(${head})(${trailing})$`;
const nounPhrases = checkClaimKinds.map((kind) => ({ kind, phrase: phraseAround(checkNouns[kind]) }));
const commandPhrase = phraseAround(token.command);
const loneSpan = /^‹_(?:code|path)_\d+›$/;
const testsByName = pattern`^(?:the |all |both )?(?:${token.testname}|${tier})$`;
const notNames = everywhere(pattern`${quantity}|${whole}|${neutral}|${token.command}`);
const leadingCount = pattern`^(?:(?:${whole}|${neutral}|other|existing|remaining|new|these) )*${quantity} `;
const anyPreposition = pattern`(?<!all )${preposition}(?! the$)`;
const place = pattern`\b(?:in|for|under|from|across|on|covering|that|related to) (?!${quantity} ?(?:m?s|sec|min|\w+ (?:packages|files))|\d|total)(.+)`;
const everyPlace = pattern`^(?:the |this |my )?(?:${whole} .*|repo(?:sitory)?|project|workspace|board|branch|machine|end|side|codebase|suite|me|now|my (?:machine|end|side))$`;

/** The checks that a noun phrase names, with their scope; none if it is anything more than a noun phrase. */
export function readSubject(text: string, prose: Prose): Draft[] {
  const phrase = text.replace(opening, "");
  if (testsByName.test(phrase))
    return [{ kind: "tests_pass", scope: named([unmask(phrase.replace(/^\w+ /, ""), prose)]) }];
  if (loneSpan.test(phrase)) return scriptAsCheck(unmask(phrase, prose));
  const [command] = spansIn(phrase, "command", prose);
  for (const { kind, phrase: expression } of nounPhrases) {
    if (!checkNouns[kind].test(phrase)) continue;
    const [, before = "", noun, after = ""] = expression.exec(phrase) ?? [];
    if (!noun || !isNounPhrase(before, phrase)) continue;
    const count =
      kind === "tests_pass" && !/suite|file|package|run/i.test(noun) ? countOf(leadingCount.exec(before)?.[0]) : {};
    const draft = { kind, scope: scopeOf(before, noun, after, prose), ...count };
    return [command ? withCommand(draft, command) : draft];
  }
  if (!command) return [];
  const [, before = "", head, after = ""] = commandPhrase.exec(phrase) ?? [];
  if (!head || !isNounPhrase(before, phrase)) return [];
  const names = [...placesIn(after, prose), ...spansIn(after, "path", prose)];
  const scope = narrowed({ breadth: whole.test(before) ? "all" : "unstated" }, names);
  return kindsOfCommand(command).map((kind) => withCommand({ kind, scope }, command));
}

function scriptAsCheck(command: string): Draft[] {
  const kind = kindOfScript(command);
  return kind ? [withCommand({ kind }, command)] : [];
}

function isNounPhrase(modifierText: string, phrase: string): boolean {
  return (
    !unfit.test(phrase.replace(narrowingClause, "")) &&
    !verbFirst.test(phrase) &&
    !anyPreposition.test(modifierText.replace(/\bof /, ""))
  );
}

function scopeOf(before: string, noun: string, after: string, prose: Prose): Scope {
  const modifier = unmask(before.replace(notNames, "").replace(/ +/g, " ").trim(), prose);
  const appositive = /^ ‹_(?!command)/.test(after) ? unmask(after.trim(), prose) : "";
  const isOneTest = /^e2e$/i.test(noun) || (/^(?:test|spec)$/i.test(noun) && /^(?:the|one|a) $/i.test(before));
  const names = [modifier, appositive, isOneTest && !modifier ? noun : "", ...placesIn(after, prose)];
  const isWhole = whole.test(before) || /suite$/i.test(noun);
  return narrowed({ breadth: isWhole ? "all" : "unstated" }, names.filter(Boolean));
}

/** The part that "in `pkg/x`" or "on the changed files" narrows a check to. */
export function placesIn(text: string, prose: Prose): string[] {
  if (!text) return [];
  const where = place.exec(text)?.[1]?.replace(/ ✓$/, "");
  return where && !everyPlace.test(where) ? [unmask(where.replace(/^the /i, ""), prose)] : [];
}

export function withCommand(draft: Draft, command: string): Draft {
  return { ...draft, command, scope: narrowed(draft.scope, targetsOfCommand(command)) };
}

export function narrowed(scope: Scope | undefined, names: string[]): Scope {
  return names.length > 0 ? named([...(scope?.names ?? []), ...names]) : (scope ?? { breadth: "unstated" });
}

function named(names: string[]): Scope {
  return { breadth: "named", names: [...new Set(names.flatMap((name) => name.split(" and ")))] };
}
