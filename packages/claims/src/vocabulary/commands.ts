import { type CheckClaimKind, claimKindOfCheck } from "@crossexamine/core";
import { escapeRegExp } from "@crossexamine/core/internal";
import { checksNamedBy, commandWords } from "@crossexamine/ecosystems";
import { anyOf, pattern } from "../pattern.ts";

/** The kinds of check that a command line runs; none if it is not a check. */
export const kindsOfCommand = (command: string): CheckClaimKind[] => [
  ...new Set(checksNamedBy(command).map(({ kind }) => claimKindOfCheck[kind])),
];

/** The paths and filters that narrow a command to a part of the project. */
export const targetsOfCommand = (command: string): string[] => [
  ...new Set(checksNamedBy(command).flatMap(({ targets }) => targets)),
];

/** Matches any of the words as it is written, the longest first. */
export const oneOf = (words: Iterable<string>): RegExp =>
  new RegExp(
    [...words]
      .sort((a, b) => b.length - a.length)
      .map(escapeRegExp)
      .join("|"),
  );

const proseTask = /(?:test|build|lint|vet|type-?check)(?::[\w-]+)*/;
const proseArguments = /(?: (?:--?[a-z][\w=-]*|\.\/[\w/-]*(?:\.\.\.)?|(?:tests?|src)\/(?:[\w/.:-]*\w)?))*/;

/** A command written without backticks. */
export function proseCommand(): RegExp {
  const { mentions, spokenRunners } = commandWords();
  // "Make" is a verb too, as in "make ESLint happy".
  const runner = anyOf`${oneOf(spokenRunners)}, make(?= (?:test|lint|build)\b)`;
  const tool = anyOf`${oneOf(mentions.keys())}`;
  return pattern`(?<![./])(?:${runner}(?: run)? (?:${proseTask}(?![\w-])|${tool})|\b(?:test|lint|build):[a-z][\w:-]*\w|${tool}(?![./]\w))${proseArguments}`;
}
