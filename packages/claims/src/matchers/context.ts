import { anyOf, pattern } from "../pattern.ts";
import { splitClauses } from "../reading/clauses.ts";
import { type Prose, token, unmask } from "../reading/inline.ts";
import type { Statement } from "../reading/statements.ts";
import { antecedents } from "./antecedents.ts";
import type { Draft } from "./matcher.ts";
import { narrowed, readSubject, reportsARun } from "./subject.ts";

const part = pattern`${token.code}|${token.path}|[\w@.-]+/[\w/.-]*|${anyOf`backend, frontend, server, client, \S+ (?:package|crate|module)`}`;
const partTitle = pattern`^(?:in |for )?${part}(?: \w+)?:?$`;

/** Narrows a check by what stands around its sentence. Reading a part as the whole is the error that accuses. */
export function inContext(check: Draft, statement: Statement): Draft {
  const { leads, previous, prose, block } = statement;
  const titles = leads.filter(({ text }) => partTitle.test(text));
  const parts = titles.map((title) => unmask(title.text.replace(/:$/, ""), title));
  const listed = block.type === "paragraph" ? antecedents("all", statement) : [];
  const runs = check.command ? [] : [...[leads.at(-1), previous?.prose, prose].flatMap(checksRunIn), ...listed];
  const partsRun = runs.filter(({ kind }) => kind === check.kind).flatMap(({ scope }) => scope?.names ?? []);
  // "All tests pass:" means all that are listed, and in a wide table, all that belong to the row.
  const isRelative = prose.text.endsWith(":") || (block.type === "row" && splitClauses(prose.text).length > 3);
  const scope = isRelative && check.scope?.breadth === "all" ? undefined : check.scope;
  return { ...check, scope: narrowed(scope, [...parts, ...partsRun]) };
}

/** The checks of "I ran the auth tests." */
function checksRunIn(prose: Prose | undefined): Draft[] {
  return prose && reportsARun.test(prose.text)
    ? splitClauses(prose.text).flatMap(({ text }) => readSubject(text, prose))
    : [];
}
