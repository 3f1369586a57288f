import type { Edit } from "../shared/edits.ts";
import { descendants, isStatement, kindOf, type SyntaxNode, spanOf } from "../shared/syntax.ts";
import { declarationsIn, declaredBy, isPartOf } from "../shared/test-declarations.ts";
import { isRelied, type Mentions, mentionsOutside } from "./names.ts";

/** The test as it stands. */
export interface View {
  text: string;
  root: SyntaxNode;
  mentions: Mentions;
  /** The test that must go on failing, and the offset of the statement in which it does. */
  name: string;
  anchor?: number;
}

/** One way to make the test smaller. `key` stays the same while other code changes, so a refusal is remembered. */
export interface Cut {
  key: string;
  edits: Edit[];
}

/** Proposes cuts, outer ones first. They may overlap. */
export type Reducer = (view: View) => Cut[];

const spaceBefore = (text: string, offset: number) => text.slice(0, offset).trimEnd().length;

function removal({ text }: View, node: SyntaxNode): Cut {
  const { start, end } = spanOf(node);
  return { key: node.text(), edits: [{ start: spaceBefore(text, start), end, text: "" }] };
}

function isNeeded({ anchor = -1, mentions, name }: View, node: SyntaxNode): boolean {
  const [{ start, end }, declared] = [spanOf(node), declaredBy(node)];
  return (start <= anchor && anchor < end) || (!!declared && isPartOf(name, declared)) || isRelied(node, mentions);
}

const otherTests: Reducer = (view) =>
  declarationsIn(view.root, (declared) => !declared.isGroup)
    .filter(({ node, title }) => title !== undefined && !isNeeded(view, node))
    .map(({ node }) => removal(view, node));

const statements: Reducer = (view) =>
  [...descendants(view.root)]
    .filter((node) => (isStatement(node) || /^(?:comment|decorator)$/.test(kindOf(node))) && !isNeeded(view, node))
    .map((node) => removal(view, node));

const itemLists = /^(?:array|object|list|tuple|set|dictionary|named_imports|object_pattern|import_from_statement)$/;

function isItem(node: SyntaxNode): boolean {
  const list = node.parent();
  const isModule = list?.field("module_name")?.id() === node.id();
  return (itemLists.test(kindOf(list)) && !isModule) || kindOf(node) === "keyword_argument";
}

function withItsComma({ text }: View, node: SyntaxNode): Cut {
  const [{ start, end }, before, after] = [spanOf(node), node.prev(), node.next()];
  const key = `${node.text()},`;
  if (!after || kindOf(after) !== ",") {
    return { key, edits: [{ start: before && kindOf(before) === "," ? spanOf(before).start : start, end, text: "" }] };
  }
  const next = after.next();
  const span = next?.isNamed()
    ? { start, end: spanOf(next).start }
    : { start: spaceBefore(text, start), end: spanOf(after).end };
  return { key, edits: [{ ...span, text: "" }] };
}

const items: Reducer = (view) =>
  [...descendants(view.root)]
    .filter((node) => isItem(node) && !isNeeded(view, node))
    .map((node) => withItsComma(view, node));

const needsNoBrackets =
  /^(?:identifier|(?:template_)?string|number|integer|float|true|false|none|null|array|list|tuple|object|dictionary|regex|call|attribute|subscript|(?:call|member|subscript|new|parenthesized)_expression)$/;
const longestInlined = 60;

function inlining(view: View, statement: SyntaxNode): Cut[] {
  const [binding, ...more] = statement.namedChildren();
  const [target, value] = [
    binding?.field("name") ?? binding?.field("left"),
    binding?.field("value") ?? binding?.field("right"),
  ];
  if (!target || !value || more.length > 0 || !/^(?:variable_declarator|assignment)$/.test(kindOf(binding))) return [];
  const [use, ...otherUses] = mentionsOutside(statement, target.text(), view.mentions);
  const [code, { start, end }] = [value.text(), spanOf(statement)];
  const isPlain = code.length <= longestInlined && !/\n|^require\(/.test(code);
  const failsHere = view.anchor !== undefined && start <= view.anchor && view.anchor < end;
  if (!use || otherUses.length > 0 || !isPlain || failsHere || kindOf(use) !== "identifier") return [];
  const standsAlone = needsNoBrackets.test(kindOf(value)) || /^argument/.test(kindOf(use.parent()));
  const edits = [...removal(view, statement).edits, { ...spanOf(use), text: standsAlone ? code : `(${code})` }];
  return [{ key: `inline ${statement.text()}`, edits }];
}

const singleUseValues: Reducer = (view) =>
  [...descendants(view.root)].filter(isStatement).flatMap((statement) => inlining(view, statement));

function smallerThan(node: SyntaxNode): string[] {
  const kind = kindOf(node);
  if (/^(?:number|integer|float)$/.test(kind)) return Number(node.text()) > 1 ? ["1"] : [];
  const [, quote, content] = (kind === "string" && /^(["'])([^"'\\]{2,})\1$/.exec(node.text())) || [];
  if (!content) return [];
  const characters = [...content];
  return [1, Math.ceil(characters.length / 2)].map((length) => quote + characters.slice(0, length).join("") + quote);
}

/** Titles and the names of modules stay. */
function namesSomething(literal: SyntaxNode): boolean {
  const [parent, call, statement] = literal.ancestors();
  const isTitle = !!statement && !!declaredBy(statement);
  return isTitle || kindOf(parent) === "import_statement" || /^(?:require|import)\(/.test(call?.text() ?? "");
}

const literals: Reducer = ({ root }) =>
  [...descendants(root)]
    .filter((node) => smallerThan(node).length > 0 && !namesSomething(node))
    .flatMap((node) =>
      smallerThan(node).map((text) => ({ key: `${node.text()} ${text}`, edits: [{ ...spanOf(node), text }] })),
    );

/** What the other cuts leave at the start of the file or of a block. */
const blankLines: Reducer = ({ text }) => {
  const edits = [...text.matchAll(/^\s*\n|(?<=[{:]\r?\n)\s*\n/g)].map(({ index, 0: blank }) => ({
    start: index,
    end: index + blank.length,
    text: "",
  }));
  return edits.length > 0 ? [{ key: "blank lines", edits }] : [];
};

/** Each ends in one whole flip check. A cut may leave a declaration unused, so `statements` comes again. */
export const steps: { title: string; reducers: Reducer[] }[] = [
  { title: "Remove other tests and statements", reducers: [otherTests, statements, blankLines] },
  { title: "Remove items, inline values", reducers: [items, statements, singleUseValues, blankLines] },
  { title: "Shrink literals", reducers: [literals] },
];
