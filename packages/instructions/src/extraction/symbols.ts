import { isFileName } from "../known/files.ts";
import type { CodeBlock, Passage, Token } from "../markdown/document.ts";
import { flagsIn } from "./flags.ts";
import type { SymbolMention } from "./mention.ts";
import { doubtFromAbove, doubtIn, doubtInComment, strongest, wordingAt } from "./modality.ts";
import { rightWayLinesOf } from "./right-way.ts";

/** A name that is no part of a path, a flag or a longer word. A slash and one digit after it count its arguments. */
const identifier = /(?<![\w/\\-])[A-Za-z_]\w{3,79}(?![\w*-]|\/(?!\d$))/g;

/** Agents put the name of its server before that of a tool. */
const toolPrefix = /\bmcp__[\w<>-]{1,80}?__(?=\w{4})/g;

/** Made of several words in one of the ways of code, so that it is no word of prose. */
export const isDistinctive = (name: string): boolean => /[a-z\d][A-Z]|[A-Z]{2}[a-z]{2}|[^_]_[^_]/.test(name);

function namesIn(text: string, isPlainEnough: (name: string, rest: string) => boolean = () => false): string[] {
  const code = text.replace(toolPrefix, "");
  return [...code.matchAll(identifier)].flatMap(({ 0: name, index }) => {
    const rest = code.slice(index + name.length);
    const isStem = name.endsWith("_") || isFileName(name + (/^(?:\.\w+)+/.exec(rest)?.[0] ?? ""));
    const isStandIn = code[index - 1] === "<" && /^[a-z]/.test(name) && rest.startsWith(">");
    return !isStem && !isStandIn && (isDistinctive(name) || isPlainEnough(name, rest)) ? name : [];
  });
}

/** `Cart.total`, `Cart#total` or `Cart::total`, at the start of a span. */
function memberIn({ type, value }: Token): { owner: string; name: string } | undefined {
  const [, owner, name] = /^(?:\w+(?:\.|::))*([A-Z]\w+)(?:\.|#|::)(\w{3,})(?:$|[(!?]|\/\d$)/.exec(value) ?? [];
  return type === "code" && owner && name && !isFileName(`${owner}.${name}`) ? { owner, name } : undefined;
}

/** In a span of its own, one word is a name if it has a capital or is called. */
const namesOf = ({ type, value }: Token): string[] =>
  type === "code"
    ? namesIn(value, (name, rest) => value.startsWith(name) && (rest.startsWith("(") || /^[A-Z][a-z]+$/.test(value)))
    : namesIn(type === "word" ? value : "");

/** Only the thing's own name, perhaps with its owner, its arguments or a value, says that the thing is there. */
const isNameAlone = ({ type, value }: Token) =>
  type === "code" && /^[$@<]?[\w.:#]+(?:$|[(<=!?]|(?<=\.)\*|\/\d$| ?\/?>)/.test(value);

export function symbolsIn(passage: Passage): SymbolMention[] {
  return passage.tokens.flatMap((token) => {
    const [member, distinct] = [memberIn(token), namesOf(token)];
    const names = member && !distinct.includes(member.name) ? [...distinct, member.name] : distinct;
    const flags = token.type === "code" ? flagsIn(token.value) : [];
    if (names.length === 0 && flags.length === 0) return [];
    const doubt = strongest(doubtIn(wordingAt(passage, token.start, token.end)), doubtFromAbove(passage));
    const isEntry = token.type === "code" && passage.role !== "paragraph" && token.start === 0;
    const common = { kind: "symbol_exists" as const, line: token.line, hints: [], doubt, isEntry };
    const isArgument = (name: string) => /[(<=]/.test(token.value.slice(0, token.value.indexOf(name)));
    return [
      ...names.map((subject, position) => ({
        ...common,
        subject,
        owner: subject === member?.name ? member.owner : undefined,
        faint: !isNameAlone(token) || !distinct.includes(subject) || (position > 0 && isArgument(subject)),
      })),
      ...flags.map((flag) => ({ ...common, ...flag, faint: true })),
    ];
  });
}

const setsVariable =
  /^\s{0,99}(?:(?:const|let|var|val) )?([a-z]\w*|[[{][\w, ]{1,200}[\]}])(?:: [^=]{1,80})? :?= (?!require\()/;
const declaresType = /^\s{0,99}(?:export )?(?:interface|type) (\w+)|^\s{1,99}([a-z]\w*)\??: [\w[\]]{1,40};$/;

/** The variables, types and fields that a sample declares for itself. */
const declaredIn = ({ lines }: CodeBlock) =>
  new Set(
    lines.flatMap(
      (text) => (setsVariable.exec(text) ?? declaresType.exec(text))?.slice(1).join(" ").match(/\w+/g) ?? [],
    ),
  );

/** Sample code invents names freely, so only git can show that one of them was the project's. */
export function symbolsInBlock(block: CodeBlock): SymbolMention[] {
  const above = doubtFromAbove(block);
  const locals = declaredIn(block);
  return rightWayLinesOf(block).flatMap(({ text, line, comment }) => {
    const names = [...namesIn(text).flatMap((subject) => (locals.has(subject) ? [] : { subject })), ...flagsIn(text)];
    const doubt = names.length > 0 ? strongest(above, doubtInComment(comment)) : undefined;
    return names.map((name) => ({
      kind: "symbol_exists" as const,
      ...name,
      line,
      hints: [],
      doubt,
      faint: true,
    }));
  });
}
