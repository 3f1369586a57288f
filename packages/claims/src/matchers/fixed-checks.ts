import type { CheckClaimKind } from "@crossexamine/core";
import { anyOf, pattern } from "../pattern.ts";
import type { Clause } from "../reading/clauses.ts";
import { type Prose, spansIn, token, unmask } from "../reading/inline.ts";
import { number } from "../reading/numbers.ts";
import { ownAct, passive } from "../vocabulary/acts.ts";
import { kindsOfCommand } from "../vocabulary/commands.ts";
import { inContext } from "./context.ts";
import type { Draft, Matcher } from "./matcher.ts";
import { narrowed, placesIn } from "./subject.ts";

const problems = anyOf`errors, failures, issues, violations, warnings, problems`;
const red = /(?:failing|broken|red) /;
/** What is fixed when a check is. One error of several, as in "the type error", is not the check. */
const objects: [CheckClaimKind, RegExp][] = [
  [
    "tests_pass",
    pattern`${red}(?:([\w‹›-]+) )?(?:test suite|tests?|specs?)|(?:([\w‹›-]+) )?test failures|tests|test suite`,
  ],
  ["build_passes", pattern`(?:build|compil(?:e|er|ation)) ${problems}|${red}?build(?: failure)?`],
  ["typecheck_passes", pattern`(?:type|typing|TypeScript|TS|type-?check) ${problems}|${red}?type-?check`],
  ["lint_passes", pattern`lint(?:er|ing)? ${problems}`],
];
const ofTool = pattern`^(${token.command}) ${problems}$`;
const fixed = anyOf`fixed, resolved, repaired`;
const determiner = pattern`(?:all(?: of)?(?: the)?|the|both)(?: remaining)?(?: ${number})?`;
const active = pattern`${ownAct}${fixed} (${determiner}) (.+?)( in .+?)?(?: by \w+ing .*| ✓| now| too)?$`;
const inPassive = pattern`^(?:✓ )?(${determiner} |(?=build |tests ))(.+?)( in .+?)?${passive} ${fixed}(?: now| ✓)?$`;
const phrases = objects.map(([kind, object]) => ({ kind, phrase: pattern`^${object}$` }));

function readClause({ text, asides }: Clause, next: Clause | undefined, prose: Prose): Draft[] {
  const [, all = "", object = "", place = ""] = (fixed.test(text) && (active.exec(text) ?? inPassive.exec(text))) || [];
  // "Fixed the tests: `a` and `b`" speaks of those, and a number of the ones that the writer counted.
  const listed = [...asides, next?.joint === "label" ? next.text : ""].flatMap((each) =>
    (["testname", "path", "code"] as const).flatMap((type) => spansIn(each, type, prose)),
  );
  const names = [...placesIn(place, prose), ...listed];
  const isCounted = /both/i.test(all) || (number.test(all) && !/^all/i.test(all));
  if (!object || (place && / (?:that|which|I|we|you)\b/i.test(place))) return [];
  const [command] = spansIn(ofTool.exec(object)?.[1] ?? "", "command", prose);
  const found = command
    ? kindsOfCommand(command).map((kind) => ({ kind, command, part: undefined }))
    : phrases.flatMap(({ kind, phrase }) => {
        const match = phrase.exec(object);
        return match ? { kind, part: match[1] ?? match[2] } : [];
      });
  return found.flatMap(({ part, ...check }) => {
    const parts = [...(part ? [unmask(part, prose)] : []), ...names];
    if (parts.length === 0 && (isCounted || /(?:test|spec)$/i.test(object))) return [];
    return { ...check, scope: narrowed({ breadth: /^all/i.test(all) ? "all" : "unstated" }, parts) };
  });
}

/** "Fixed the failing tests" and "the build is fixed" say that the check passes. */
export const matchFixedChecks: Matcher = (clauses, statement) => {
  // Under a file's name, or beside it, the errors are those of that file.
  const opensWithFile = /^(?:\| )?‹_(?:path|code)/.test(statement.prose.text);
  return opensWithFile
    ? []
    : clauses
        .flatMap((clause, index) => readClause(clause, clauses[index + 1], statement.prose))
        .map((check) => inContext(check, statement));
};
