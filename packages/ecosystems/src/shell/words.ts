import type { Assignment, CommandArgument, ParsedScript, Word, WordPart } from "unbash";

const partsOf = (word: Word): readonly WordPart[] =>
  (word.parts ?? []).flatMap<WordPart>((part) => (part.type === "DoubleQuoted" ? part.parts : part));

const plainParts = new Set<WordPart["type"]>(["Literal", "SingleQuoted", "AnsiCQuoted"]);

function wordsOf(argument: CommandArgument): readonly Word[] {
  if (argument.type === "Word") return [argument];
  return argument.value.type === "Word" ? [argument.value] : argument.value.elements;
}

export const assignedValue = (assignment: Assignment): string =>
  wordsOf(assignment)
    .map((word) => word.value)
    .join(" ");

export const textOf = (argument: CommandArgument): string =>
  argument.type === "Word" ? argument.value : `${argument.name}=${assignedValue(argument)}`;

export const isLiteral = (argument: CommandArgument): boolean =>
  wordsOf(argument).every(
    (word) => !word.text.startsWith("~") && partsOf(word).every((part) => plainParts.has(part.type)),
  );

/** The scripts inside `$(…)` and `<(…)`. */
export function scriptsIn(argument: CommandArgument): ParsedScript[] {
  return wordsOf(argument)
    .flatMap(partsOf)
    .flatMap((part) =>
      part.type === "CommandExpansion" || part.type === "ProcessSubstitution" ? (part.script ?? []) : [],
    );
}
