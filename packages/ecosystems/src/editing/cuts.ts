import { once } from "@crossexamine/core/internal";
import type { Cut, CutKind } from "../contract/editing.ts";
import type { SyntaxNode } from "../contract/syntax.ts";
import { kindOf, nodesOf, spanOf } from "../syntax/nodes.ts";
import { descendants, ofKind } from "./nodes.ts";
import { declarationsIn, declaredBy, isPartOf } from "./outline.ts";
import type { FileWithRules } from "./rules.ts";

/** A test file, with the test that must go on failing and the offset of the statement in which it fails. */
interface FailingFile extends FileWithRules {
  name: string;
  anchor?: number;
  /** Every mention of a name in the file, by name. */
  mentions(): ReadonlyMap<string, SyntaxNode[]>;
}

function mentionsIn({ root, path, rules }: FileWithRules): Map<string, SyntaxNode[]> {
  const mentions = new Map<string, SyntaxNode[]>();
  for (const node of nodesOf(root, rules.cuts.nameKinds(path))) {
    const name = node.text();
    mentions.get(name)?.push(node) ?? mentions.set(name, [node]);
  }
  return mentions;
}

function holds(node: SyntaxNode, offset = -1): boolean {
  const { start, end } = spanOf(node);
  return start <= offset && offset < end;
}

const mentionsOutside = (file: FailingFile, node: SyntaxNode, name: string) =>
  (file.mentions().get(name) ?? []).filter((mention) => !holds(node, spanOf(mention).start));

/** Whether a node holds the failure, or binds a name that other code uses. Removing it is then not worth a run. */
function isNeeded(file: FailingFile, node: SyntaxNode): boolean {
  const { namesBoundBy, rebinds = () => false } = file.rules.cuts;
  const declaration = declaredBy(file, node);
  if (holds(node, file.anchor) || (declaration && isPartOf(file.name, declaration))) return true;
  return namesBoundBy(node).some((name) => {
    const others = mentionsOutside(file, node, name);
    return others.length > 0 && !others.some(rebinds);
  });
}

const spaceBefore = (text: string, offset: number) => text.slice(0, offset).trimEnd().length;

function removal({ text }: FileWithRules, node: SyntaxNode): Cut {
  const { start, end } = spanOf(node);
  return { key: node.text(), edits: [{ start: spaceBefore(text, start), end, text: "" }] };
}

function removalWithComma({ text }: FileWithRules, node: SyntaxNode): Cut {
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

const longestInlined = 60;

function inlining(file: FailingFile, statement: SyntaxNode): Cut[] {
  const { bindingOf, isArgumentList, cuts } = file.rules;
  const [binding, ...more] = statement.namedChildren();
  const { target, value } = (binding && bindingOf(binding)) ?? {};
  if (!target || !value || more.length > 0 || holds(statement, file.anchor)) return [];
  const [use, ...otherUses] = mentionsOutside(file, statement, target.text());
  const code = value.text();
  const isPlain = code.length <= longestInlined && !code.includes("\n") && !cuts.staysInPlace?.(value);
  if (!use || otherUses.length > 0 || !isPlain || kindOf(use) !== "identifier") return [];
  const standsAlone = cuts.needsNoBrackets(value) || isArgumentList(use.parent());
  const edits = [...removal(file, statement).edits, { ...spanOf(use), text: standsAlone ? code : `(${code})` }];
  return [{ key: `inline ${statement.text()}`, edits }];
}

function smallerThan({ rules }: FileWithRules, node: SyntaxNode): string[] {
  if (rules.isNumber(node)) return Number(node.text()) > 1 ? ["1"] : [];
  const [, quote, content] = (kindOf(node) === "string" && /^(["'])([^"'\\]{2,})\1$/.exec(node.text())) || [];
  if (!content) return [];
  const characters = [...content];
  return [1, Math.ceil(characters.length / 2)].map((length) => quote + characters.slice(0, length).join("") + quote);
}

/** Whether a literal is the title of a test or the name of a module, both of which must stay. */
function namesSomething(file: FileWithRules, literal: SyntaxNode): boolean {
  const statement = literal.ancestors()[2];
  return !!(statement && declaredBy(file, statement)) || !!file.rules.cuts.namesModule?.(literal);
}

const isBesideStatements = ofKind("comment decorator");

const finders: Record<CutKind, (file: FailingFile) => Cut[]> = {
  tests: (file) =>
    declarationsIn(file)
      .filter(({ node, title }) => title !== undefined && !isNeeded(file, node))
      .map(({ node }) => removal(file, node)),
  statements: (file) =>
    [...descendants(file.root)]
      .filter((node) => (file.rules.isStatement(node) || isBesideStatements(node)) && !isNeeded(file, node))
      .map((node) => removal(file, node)),
  items: (file) =>
    [...descendants(file.root)]
      .filter((node) => file.rules.cuts.isItem(node) && !isNeeded(file, node))
      .map((node) => removalWithComma(file, node)),
  variables: (file) =>
    [...descendants(file.root)].filter(file.rules.isStatement).flatMap((statement) => inlining(file, statement)),
  literals: (file) =>
    [...descendants(file.root)].flatMap((node) =>
      smallerThan(file, node)
        .filter(() => !namesSomething(file, node))
        .map((text) => ({ key: `${node.text()} ${text}`, edits: [{ ...spanOf(node), text }] })),
    ),
  // The other cuts leave these at the start of the file or of a block.
  "blank lines"({ text }) {
    const blanks = [...text.matchAll(/^\s*\n|(?<=[{:]\r?\n)\s*\n/g)];
    const edits = blanks.map(({ index, 0: blank }) => ({ start: index, end: index + blank.length, text: "" }));
    return edits.length > 0 ? [{ key: "blank lines", edits }] : [];
  },
};

export const cutsOf = (
  file: FileWithRules,
  kind: CutKind,
  { name, anchor }: { name: string; anchor?: number },
): Cut[] => finders[kind]({ ...file, name, anchor, mentions: once(() => mentionsIn(file)) });
