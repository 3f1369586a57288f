import type { CommandKind } from "@crossexamine/core";
import { words } from "../commands/arguments.ts";
import { usualTaskNames } from "../commands/task-names.ts";
import type { Role } from "./part.ts";

/** For each check, the names under which projects keep it, best first. */
export const taskNames: string[][] = [
  [...usualTaskNames.test, "test:unit", "test-unit"],
  [...usualTaskNames.typecheck, ...words("tsc:check check:type ts:check")],
  usualTaskNames.lint,
  words(`format:check fmt:check check:format check:fmt prettier:check lint:format lint:prettier format-check fmt-check
    check-format check-fmt format fmt prettier`),
  usualTaskNames.build,
  words("check verify validate"),
  ["ci"],
];

const meanings: [RegExp, Role, CommandKind][] = [
  // These take too long, or judge the world and not the change.
  [/\b(?:mutation|fuzz|audit|security|vuln\w*|bench\w*)\b/, "unknown", "other"],
  [/^(?:build|compile|bundle)\b(?!.*\b(?:check|verify)\b)/, "check", "build"],
  [/\b(?:type ?check|check types?|types? check|tsc|mypy)\b/, "check", "typecheck"],
  [/\b(?:format|fmt|prettier)\b/, "check", "format"],
  [/\blint\b/, "check", "lint"],
  [/\b(?:tests?|spec|e2e)\b|^default$/, "check", "test"],
  [/\b(?:checks?|verify|validate|ci|smoke)\b/, "check", "other"],
  [
    /\b(?:gen|(?:re|code)?gen(?:erated?)?|build|sync|update|prepare|copy|tidy|i18n extract)\b/,
    "generator",
    "generated",
  ],
  [/\b(?:clean|clear)\b/, "chore", "other"],
  [
    /\b(?:notify|report|comment|changelog|version|bump|summary|label|start|dev|serve|seed|migrate|reset|wait)\b/,
    "unknown",
    "other",
  ],
];

/** What the name of a task or a script says that it is for. */
export function readName(name: string): { role: Role; kind: CommandKind } {
  const spaced = name
    .replace(/(?<=[a-z])(?=[A-Z])/g, " ")
    .replace(/[^a-z\d]+/gi, " ")
    .toLowerCase();
  const [, role = "own", kind = "other"] = meanings.find(([pattern]) => pattern.test(spaced)) ?? [];
  return { role, kind };
}
