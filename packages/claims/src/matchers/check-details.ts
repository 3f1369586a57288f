import { pattern } from "../pattern.ts";
import type { Clause } from "../reading/clauses.ts";
import { type Prose, spansIn, token, unmask } from "../reading/inline.ts";
import { countOf, quantity } from "../reading/numbers.ts";
import { reportLabel, tier } from "../vocabulary/checks.ts";
import { kindsOfCommand } from "../vocabulary/commands.ts";
import { isScript } from "../vocabulary/scripts.ts";
import type { Draft } from "./matcher.ts";
import { narrowed, placesIn, readSubject, withCommand } from "./subject.ts";
import type { Verdict } from "./verdict.ts";

const plainCount = pattern`^(?:all )?(${quantity})(?: (?:tests?|specs?|passed|passing|total)\b(?!.*(?:added|new|file|suite|skip))[^+\d]*|(?<=/\d+))$`;
const onlySpan = /^(?:(?:locally )?(?:with|via|using|under) )?(‹_(?:command|code|path)_\d+›)$/i;
const setting = /^\w+=/;
const narrowingAside = /^(?!all\b|\d).*\b(?:only|changed|touched|modified|affected|packages?|modules?|crates?)\b/i;
const namesParts = pattern`^(?:in |for )?(?:${token.path}|${token.testname}|${tier}(?: tests)?$)`;

/** Joins two mentions of one check, as in "Unit tests: `npm test` passes". Other checks are listed side by side. */
export function mergeLabels(earlier: Draft[], later: Draft[]): Draft[] {
  const merged = [...earlier];
  for (const check of later) {
    const index = merged.findLastIndex((each) => each.kind === check.kind && !each.command !== !check.command);
    const label = merged[index];
    if (!label) merged.push(check);
    else merged[index] = { ...label, ...check, scope: narrowestScope(label, check) };
  }
  return merged;
}

function narrowestScope(first: Draft, second: Draft): Draft["scope"] {
  const scope = first.scope?.breadth === "unstated" ? second.scope : first.scope;
  return narrowed(scope, second.scope?.names ?? []);
}

/** Adds the count, command and narrowing that stand around the verdict in `clauses[index]`. */
export function withDetails(
  checks: Draft[],
  verdict: Verdict,
  clauses: Clause[],
  index: number,
  prose: Prose,
): Draft[] {
  const asides = clauses[index]?.asides ?? [];
  const next = clauses[index + 1];
  const remarks = [verdict.tail.trim(), ...asides, next?.joint === "label" ? next.text : ""];
  const spans = [...remarks, verdict.standIn?.split(" ")[0] ?? ""].map((remark) => spanOf(remark, prose));
  const script = spans.find((span) => isScript(span) && kindsOfCommand(span).length === 0);
  // In "23 tests (21 pass, 2 skipped)" the verdict's own number is the one that counts.
  const stated = /(?<![\w_])\d(?!.* packages)/.test(verdict.standIn ?? "") ? countOf(verdict.standIn) : {};
  const remarked = countOf(remarks.map((remark) => remark && plainCount.exec(remark)?.[1]).find(Boolean));
  const names = [
    ...placesIn(verdict.tail, prose),
    ...labelBefore(clauses, index, prose),
    ...partsInAsides(asides, prose),
    ...(/^ with /.test(verdict.tail) ? spansIn(verdict.tail, "code", prose).filter((code) => setting.test(code)) : []),
    ...(/\bno new\b/i.test(verdict.word) ? ["new"] : []),
  ];
  const isOnlyTestCheck = checks.filter(({ kind }) => kind === "tests_pass").length === 1;

  return checks.map((check) => {
    const counted = check.kind === "tests_pass" && isOnlyTestCheck ? { ...remarked, ...check, ...stated } : check;
    const draft = { ...counted, scope: narrowed(check.scope, names) };
    const command = spans.find((span) => kindsOfCommand(span).some((kind) => kind === check.kind)) ?? script;
    return command && !check.command ? withCommand(draft, command) : draft;
  });
}

/** The code that a remark consists of: "`make check`" or "via `make check`". */
export function spanOf(remark: string, prose: Prose): string {
  return unmask(onlySpan.exec(remark)?.[1] ?? "", prose);
}

/** The narrowing in "(changed files only)", "(unit)" or "(`cart.test.ts`)". */
export function partsInAsides(asides: string[], prose: Prose): string[] {
  return asides
    .filter((aside) => narrowingAside.test(aside) || (namesParts.test(aside) && !isScript(spanOf(aside, prose))))
    .map((aside) => unmask(aside, prose));
}

/** The part named in "`billing`: all tests pass" or "In the API package, all tests pass". */
function labelBefore(clauses: Clause[], index: number, prose: Prose): string[] {
  const label = clauses[index - 1]?.text ?? "";
  const { link, joint } = clauses[index] ?? {};
  if ((index !== 1 && link !== ":") || label === "…" || reportLabel.test(label) || readSubject(label, prose).length > 0)
    return [];
  if (/^(?:in|for|under|on) /i.test(label)) return placesIn(label, prose);
  if (/^with(?:out)? (?!th(?:is|at|ese)\b|the (?:fix|change))/i.test(label)) return [unmask(label, prose)];
  const isMarked = link === ":" || link === "|" || (joint === "label" && /‹_(?:path|code)/.test(label));
  return isMarked && label.split(" ").length <= 4 ? [unmask(label, prose)] : [];
}
