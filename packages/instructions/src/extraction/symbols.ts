import { isCodeFile, isFileName } from "../known/files.ts";
import type { CodeBlock, Passage, Token } from "../markdown/document.ts";
import { flagsIn } from "./flags.ts";
import type { SymbolMention } from "./mention.ts";
import { doubtFromAbove, doubtIn, doubtInComment, doubtOfEntry, strongest, wordingAt } from "./modality.ts";
import { pathIn } from "./path-shape.ts";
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

/** `Cart.total`, `Cart#total`, `Shop::Cart` or `shop.Cart`, at the start of a span. Prose can only have a type so. */
function memberIn({ type, value }: Token): { owner: string; name: string } | undefined {
  const [, owner, name] = /^(?:\w+(?:[.\\]|::))*(\w{2,})(?:[.#\\]|::)(\w{3,})(?::?$|[(!?]|\/\d$)/.exec(value) ?? [];
  if (!owner || !name || type === "link" || isFileName(`${owner}.${name}`)) return undefined;
  const capitals = [owner, name].filter((word) => /^[A-Z]/.test(word)).length;
  return capitals === 2 || (type === "code" && (capitals === 1 || isDistinctive(name))) ? { owner, name } : undefined;
}

/** Modules, tools and commands are often called so. */
const hyphenated = /^[a-z][a-z\d]{1,30}(?:-[a-z\d]{1,30}){1,5}$/;

const placesIn = /^(?: (?:function|method|class|type|struct|hook))? \(?(?:(?:is )?(?:defined |lives )?(?:in|at) )?$/;

/** The source file that a sentence puts a name in: straight after it, or before it as the only path. */
function fileBeside({ text, tokens }: Passage, name: Token): string | undefined {
  const isBeside = ({ start, end, line }: Token) =>
    start > name.start
      ? placesIn.test(text.slice(name.end, start))
      : line === name.line && !/[.;!?] /.test(text.slice(end, name.start));
  const paths = tokens.flatMap((token) =>
    token.type !== "word" && isBeside(token) ? (pathIn(token.value) ?? []) : [],
  );
  return paths.length === 1 ? paths.find(isCodeFile) : undefined;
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
    const plain = member?.name ?? (token.type === "code" ? hyphenated.exec(token.value)?.[0] : undefined);
    const names = plain && !distinct.includes(plain) ? [...distinct, plain] : distinct;
    const flags = token.type === "code" ? flagsIn(token.value) : [];
    if (names.length === 0 && flags.length === 0) return [];
    const wording = wordingAt(passage, token.start, token.end);
    const isSetOff =
      token.type === "code" || /^(?::| [-–—] )/.test(passage.text.slice(token.start + (names[0]?.length ?? 0)));
    const isEntry = isSetOff && passage.role !== "paragraph" && /^\|? ?$/.test(passage.text.slice(0, token.start));
    const own = isEntry ? doubtOfEntry(doubtIn(wording), wording.after) : doubtIn(wording);
    const doubt = strongest(own, doubtFromAbove(passage));
    const file = isNameAlone(token) ? fileBeside(passage, token) : undefined;
    const common = { kind: "symbol_exists" as const, line: token.line, hints: [], doubt, isEntry };
    const isArgument = (name: string) => /[(<=]/.test(token.value.slice(0, token.value.indexOf(name)));
    return [
      ...names.map((subject, position) => ({
        ...common,
        subject,
        file: position === names.length - 1 && !isArgument(subject) ? file : undefined,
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

const importsFrom =
  /^\s{0,40}from (?:\w{0,60}\.){0,8}(\w{2,60}) import |^\s{0,40}import .{0,200} from ["'][.@~][\w./-]{0,200}\/([\w-]{2,60})(?:\.\w{1,4})?["']/;

/** The module that a line of a sample imports a name from, or what it writes before the name. */
function ownerOn(line: string, name: string, locals: ReadonlySet<string>): string | undefined {
  const module = / as /.test(line) ? undefined : importsFrom.exec(line)?.slice(1).find(Boolean);
  const owner = module ?? /(\w{2,60})(?:\.|::)$/.exec(line.slice(0, line.indexOf(name)).slice(-62))?.[1];
  return owner === name || locals.has(owner ?? "") ? undefined : owner;
}

/** Sample code invents names freely, so only git can show that one of them was the project's. */
export function symbolsInBlock(block: CodeBlock): SymbolMention[] {
  const above = doubtFromAbove(block);
  const locals = declaredIn(block);
  return rightWayLinesOf(block).flatMap(({ text, line, comment }) => {
    const inCode = namesIn(text).filter((subject) => !locals.has(subject));
    const names = [...inCode.map((subject) => ({ subject, owner: ownerOn(text, subject, locals) })), ...flagsIn(text)];
    const doubt = names.length > 0 ? strongest(above, doubtInComment(comment)) : undefined;
    return names.map((name) => ({
      kind: "symbol_exists" as const,
      ...name,
      line,
      hints: [],
      doubt,
      faint: true,
      isInSample: true,
    }));
  });
}
