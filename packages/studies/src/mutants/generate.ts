import type { LineRange } from "@crossexamine/core";
import { applyEdits, type Edit } from "../shared/edits.ts";
import { descendants, isPython, kindOf, linesOf, type SyntaxNode, spanOf, touches } from "../shared/syntax.ts";
import type { Target } from "./aim.ts";
import { type Variant, variantsOf } from "./operators.ts";

export interface Mutant {
  path: string;
  operator: string;
  /** The line that changes, and whether the fix wrote it. */
  line: number;
  onFixedLine: boolean;
  original: string;
  edit: Edit;
  /** The file before the edit. */
  source: string;
}

export type Scope = "lines" | "functions";

export const mutatedFile = ({ path, source, edit }: Mutant) => ({ [path]: applyEdits(source, [edit]) });

const notRun =
  /^(?:comment|type|type_(?:annotation|arguments|parameters|alias_\w+)|\w+_type|interface_declaration|ambient_declaration|(?:future_)?import_(?:from_)?statement)$/;
const moduleLoad = /^(?:require|import)\(/;
const message = /^(?:(?:console|log(?:ger|ging)?|warnings)\.\w+|print|debug|new \w*Error|\w*(?:Error|Exception))\(/;

/** Types, imports, docstrings and directives. */
function holdsNoLogic(node: SyntaxNode): boolean {
  const kind = kindOf(node);
  if (kind === "expression_statement") return kindOf(node.namedChildren()[0]) === "string";
  if (kind === "export_statement") return node.field("source") !== null;
  return notRun.test(kind) || (kind === "call_expression" && moduleLoad.test(node.text()));
}

/** The wording of a log line or an error. It counts only where the fix wrote it. */
const isMessage = (node: SyntaxNode) =>
  /^(?:call|call_expression|new_expression|expression_statement)$/.test(kindOf(node)) && message.test(node.text());

/** Changes that no input can tell from the original. */
function isEquivalent({ operator, node, replacement }: Variant): boolean {
  if (replacement === node.text()) return true;
  if (operator === "ArithmeticOperator")
    return /[-+] *0$|[*/] *1$/.test(node.text()) && /[-+] *0$|[*/] *1$/.test(replacement);
  // In `a < b ? a : b` it makes no difference which of two equal values is chosen.
  const choice = node.parent();
  if (!choice || !/^(?:ternary|conditional)_expression$/.test(kindOf(choice))) return false;
  const textsIn = (nodes: SyntaxNode[]) => String(nodes.map((each) => each.text()).sort());
  const branches = choice.namedChildren().filter((child) => child.id() !== node.id());
  const movesBound = /[<>]/.test(replacement) && replacement.replace("=", "") === node.text().replace("=", "");
  return movesBound && textsIn(branches) === textsIn(node.namedChildren());
}

/** A longer node that merely reaches into the lines is mostly other code. */
const longestReach = 6;

function liesIn({ node, at = node }: Variant, ranges: LineRange[]): boolean {
  const [first, last] = linesOf(at);
  return touches([first, last - first < longestReach ? last : first], ranges);
}

function mutantsIn({ path, text, root, fixedLines, functions }: Target, scope: Scope): Mutant[] {
  const ranges = scope === "lines" ? fixedLines : functions.map(({ lines }) => lines);
  const enter = (node: SyntaxNode) =>
    touches(linesOf(node), ranges) && !holdsNoLogic(node) && (touches(linesOf(node), fixedLines) || !isMessage(node));
  const mutants = [...descendants(root, enter)]
    .flatMap((node) => variantsOf(node, isPython(path)))
    .filter((variant) => liesIn(variant, ranges) && !isEquivalent(variant))
    .map((variant): Mutant => {
      const { operator, node, at = node, replacement } = variant;
      const [edit, onFixedLine] = [{ ...spanOf(node), text: replacement }, liesIn(variant, fixedLines)];
      return { path, operator, line: linesOf(at)[0], onFixedLine, original: node.text(), edit, source: text };
    });
  return [...new Map(mutants.map((mutant) => [JSON.stringify(mutant.edit), mutant])).values()];
}

export const findMutants = (targets: readonly Target[], scope: Scope): Mutant[] =>
  targets.flatMap((target) => mutantsIn(target, scope));

/** Takes from every line and operator in turn, so that a result that is cut short is still a fair sample. */
export function spread(mutants: readonly Mutant[], count: number): Mutant[] {
  const left = mutants.toSorted((a, b) => Number(b.onFixedLine) - Number(a.onFixedLine));
  const chosen: Mutant[] = [];
  const likeness = (a: Mutant, b: Mutant) =>
    Number(a.path === b.path && a.line === b.line) + Number(a.operator === b.operator);
  while (chosen.length < count && left.length > 0) {
    const crowding = left.map((mutant) => chosen.reduce((sum, other) => sum + likeness(mutant, other), 0));
    chosen.push(...left.splice(crowding.indexOf(crowding.reduce((a, b) => Math.min(a, b))), 1));
  }
  return chosen;
}
