import { anyOf, pattern } from "../pattern.ts";
import type { Clause } from "../reading/clauses.ts";
import { type Prose, spansIn, token, unmask } from "../reading/inline.ts";
import { countOf, quantity } from "../reading/numbers.ts";
import type { Statement } from "../reading/statements.ts";
import { reportLabel } from "../vocabulary/checks.ts";
import { kindsOfCommand } from "../vocabulary/commands.ts";
import type { Finding } from "./matcher.ts";
import { narrowed, placesIn, readSubject, withCommand } from "./subject.ts";
import type { Verdict } from "./verdict.ts";

const plainCount = pattern`^(?:all )?(${quantity})(?: (?:tests?|specs?|passed|passing|total)\b(?!.*(?:added|new|file|suite|skip))[^+\d]*|(?<=/\d+))$`;
const onlyCommand = pattern`^(?:(?:with|via|using|under) )?${token.command}$`;
const part = pattern`${token.code}|${token.path}|[\w@.-]+/[\w/.-]*|${anyOf`backend, frontend, server, client, \S+ (?:package|crate|module)`}`;
const partTitle = pattern`^(?:in |for )?${part}(?: \w+)?:?$`;
const setting = /^\w+=/;
const narrowingAside = /^(?!all\b|\d).*\b(?:only|changed|touched|modified|affected|packages?|modules?|crates?)\b/i;

/** Joins two mentions of one check, as in "Unit tests: `npm test` passes". Other checks are listed side by side. */
export function mergeLabels(earlier: Finding[], later: Finding[]): Finding[] {
  const merged = [...earlier];
  for (const check of later) {
    const index = merged.findLastIndex((each) => each.kind === check.kind && !each.command !== !check.command);
    const label = merged[index];
    if (!label) merged.push(check);
    else merged[index] = { ...label, ...check, scope: narrowestScope(label, check) };
  }
  return merged;
}

function narrowestScope(first: Finding, second: Finding): Finding["scope"] {
  const scope = first.scope?.breadth === "unstated" ? second.scope : first.scope;
  return narrowed(scope, second.scope?.names ?? []);
}

/** Adds the count, command and narrowing that stand around the verdict in `clauses[index]`. */
export function withDetails(
  checks: Finding[],
  verdict: Verdict,
  clauses: Clause[],
  index: number,
  prose: Prose,
): Finding[] {
  const asides = clauses[index]?.asides ?? [];
  const next = clauses[index + 1];
  const remarks = [verdict.tail.trim(), ...asides, next?.joint === "label" ? next.text : ""];
  const commands = remarks
    .filter((remark) => onlyCommand.test(remark))
    .flatMap((remark) => spansIn(remark, "command", prose));
  const counted = /\d(?!.* packages)/.test(verdict.standIn ?? "")
    ? verdict.standIn
    : remarks.map((remark) => plainCount.exec(remark)?.[1]).find(Boolean);
  const names = [
    ...placesIn(verdict.tail, prose),
    ...labelBefore(clauses, index, prose),
    ...asides.filter((aside) => narrowingAside.test(aside)).map((aside) => unmask(aside, prose)),
    ...(/^ with /.test(verdict.tail) ? spansIn(verdict.tail, "code", prose).filter((code) => setting.test(code)) : []),
    ...(/\bno new\b/i.test(verdict.word) ? ["new"] : []),
  ];
  const isOnlyTestCheck = checks.filter(({ kind }) => kind === "tests_pass").length === 1;

  return checks.map((check) => {
    const count = check.kind === "tests_pass" && isOnlyTestCheck ? countOf(counted) : {};
    const finding = { ...count, ...check, scope: narrowed(check.scope, names) };
    const command = commands.find((each) => kindsOfCommand(each).some((kind) => kind === check.kind));
    return command && !check.command ? withCommand(finding, command) : finding;
  });
}

/** The part of the project that a title such as "### packages/api" or "Backend:" stands for. */
export function partsInLeads({ leads }: Statement): string[] {
  return leads.filter(({ text }) => partTitle.test(text)).map((lead) => unmask(lead.text.replace(/:$/, ""), lead));
}

/** The part named in "`billing`: all tests pass" or "In the API package, all tests pass". */
function labelBefore(clauses: Clause[], index: number, prose: Prose): string[] {
  const label = clauses[0]?.text ?? "";
  if (index !== 1 || reportLabel.test(label) || readSubject(label, prose).length > 0) return [];
  if (/^(?:in|for|under|on) /i.test(label)) return placesIn(label, prose);
  if (/^with(?:out)? (?!th(?:is|at|ese)\b|the (?:fix|change))/i.test(label)) return [unmask(label, prose)];
  const isLabel = /^[:|]$/.test(clauses[1]?.link ?? "") && label.split(" ").length <= 4;
  return isLabel ? [unmask(label, prose)] : [];
}
