import { anyOf } from "@crossexamine/core/internal";
import { derived } from "@crossexamine/ecosystems";
import { knownPackage } from "../known/packages.ts";
import { knownWords, oneOf } from "../known/words.ts";
import type { CodeBlock, Passage, Token } from "../markdown/document.ts";
import { wordSet } from "../text.ts";
import { managersNamedIn } from "./managers.ts";
import type { DependencyMention } from "./mention.ts";
import { blanked, doubtFromAbove, doubtIn, doubtInComment, strongest, type Wording, wordingAt } from "./modality.ts";
import { rightWayLinesOf } from "./right-way.ts";

const using = /\b(?:use[sd]?|using|with|via|through|powered by|built on|based on|backed by|depends on|relies on)/;
const usedBefore = anyOf(
  new RegExp(String.raw`${using.source}\s+(?:the\s+)?(?:\S+(?:,| and|, and| \+) )*$`),
  /\b(?:framework|runner|library|linter|formatter|bundler|orm|tests?|testing|linting|formatting|styling|validation)(?: is|:) $/,
  /\b(?:usa|con|com|avec|mit|utilise)\s+$|(?:использу\S+|使用|采用|基于)\s*$/,
);
const usedAfter = /^[\s\d.v]*(?:for|is used|handles)\s|^\s*(?:を使|で|[을를] 사용)/;
const labels = knownWords(({ packages }) => packages?.labels);
const packageAfter = derived(
  () => new RegExp(String.raw`^\s+(?:${oneOf(labels())} )?(?:package|library|crate|dependency)\b(?! manage)`),
);
const stackSection = /\b(?:stack|dependencies|libraries|technolog\w+|tooling|frameworks?)\b|技术栈|技術|기술 스택/i;
const listedBefore = /(?:^|[:：|,，、+(/]|\band)\s*$/;
const choice = /\bor\b|\b(?:supports?|compatible|style|inspired|similar|etc|detects?|any|prefer|if)\b/i;

/** The rest of a list that ends in "or" or "etc.", or the second of two names with a slash between them. */
const choiceAfter = /^(?:, [^,]{1,30})*,? ?(?:or|etc)\b|^ \/ /;

/** When a sentence describes a package, whatever else it names in passing belongs to that package. */
const describesPackage = /^\s*`_+` (?:is an?|provides|bundles|ships|supports) /;

const smallWords = wordSet("the and for any all our its this that these each not use see run");
const packageName = /^(?:@[\w.-]+\/)?[A-Za-z][\w.-]*[A-Za-z\d]$|^[a-z]+\.[a-z]+\/[\w./-]+$/;

/** Libraries are often linked to their sites, so the first word of such a link is read as any other. */
function asWritten({ text }: Passage, token: Token): Token {
  if (token.type !== "link") return token;
  const [label = ""] = /^https?:/.test(token.value) ? text.slice(token.start, token.end).split(" ") : [];
  const isCode = /^`.+`$/.test(label);
  const value = isCode ? label.slice(1, -1) : label;
  return { ...token, type: isCode ? "code" : "word", value, end: token.start + label.length };
}

function nameIn({ type, value }: Token): string | undefined {
  const name = type === "code" ? value : value.replace(/^[("']+|[)"'.,;:!?]{1,9}$/g, "");
  const isName = name.length >= 3 && packageName.test(name) && !smallWords.has(name.toLowerCase());
  return isName && managersNamedIn(name).length === 0 ? name : undefined;
}

/** A lower-case word of prose is English unless it is known to be a package. */
const standsOut = ({ type }: Token, name: string) =>
  type === "code" || /[A-Z@]|\w[-_]\w/.test(name) || knownPackage(name) !== undefined;

/** The first word of an item, or of its text after a label or a bracket, as in "commander - parsing" or "(jose)". */
const opensEntry = ({ role, text }: Passage, start: number, end: number) =>
  role !== "paragraph" &&
  (start === 0
    ? /^ [-–—(]|^:/.test(text.slice(end))
    : /(?:[:|+] +|\(|\b(?:by|via|with|uses?|using) )$/.test(text.slice(0, start)));

/** A name in passing. A capital says nothing at the start of a sentence, and an acronym is a format or a protocol. */
const mayNamePackage = (passage: Passage, token: Token, name: string, start: number) =>
  !/^[A-Z\d]+s?$/.test(name) &&
  (opensEntry(passage, start, start + name.length) ||
    (standsOut(token, name) && (!/^[A-Z][a-z]+$/.test(name) || !/(?:^|[.!?]\s)$/.test(passage.text.slice(0, start)))));

const isSaidToBeUsed = ({ before, after }: Wording) =>
  usedBefore.test(before) || usedAfter.test(after) || packageAfter().test(after);

function isListed({ role, headings, leadIns }: Passage, { before }: Wording): boolean {
  const isInStack = [headings.at(-1) ?? "", ...leadIns, before].some((text) => stackSection.test(blanked(text)));
  return isInStack && (role !== "paragraph" || before.includes(":")) && listedBefore.test(before);
}

const capitalisedWords = /(?<![\w`]|[A-Z][a-z]{1,30} )[A-Z][a-z]{1,30}(?: [A-Z][a-z]{1,30}){1,2}(?![\w`]| [A-Z])/g;

/** An entry may spell a package's name as several words, as in "Framer Motion". Only git can show that it is one. */
function spelledOutIn(passage: Passage): DependencyMention[] {
  return [...passage.text.matchAll(capitalisedWords)].flatMap(({ 0: subject, index }) => {
    const line = passage.tokens.find(({ start, end }) => start <= index && index < end)?.line;
    if (line === undefined || !opensEntry(passage, index, index + subject.length)) return [];
    const doubt = strongest(doubtIn(wordingAt(passage, index, index + subject.length)), doubtFromAbove(passage));
    return { kind: "dependency_present", subject, line, hints: [], doubt, faint: true, calledPackage: false };
  });
}

const imported =
  /(?:\bfrom|\bimport|\brequire\(?) ?["']((?:@[\w.-]{1,80}\/)?\w[\w.-]{2,80})["'/]|^\s{0,40}(?:from|import|use) ([a-z]\w{2,60})(?=$|[.:;]| import | as )/;
/** A package's name opens its own members, and stands alone as an attribute. */
const leading = /(?<![\w.:$@/-])([a-z]\w{2,60})::|^[#@]\[?([a-z]\w{2,60})[\](]/;

const packageUsedBy = (code: string) => (imported.exec(code) ?? leading.exec(code))?.slice(1).find(Boolean);

const inPassing = (subject: string, line: number, doubt: DependencyMention["doubt"]): DependencyMention => ({
  kind: "dependency_present",
  subject,
  line,
  hints: [],
  doubt,
  faint: true,
  calledPackage: false,
  isRun: true,
});

/** The packages that a span of code uses, and names that a slash joins, as in "Radix/Tailwind". */
function withinTokens(passage: Passage): DependencyMention[] {
  return passage.tokens.flatMap(({ type, value, line, start, end }) => {
    const joined = type === "word" && /^(?:[A-Z][a-z]\w{1,30}\/){1,4}[A-Z]\w{1,30}$/.test(value);
    const names = joined ? value.split("/") : type === "code" ? [packageUsedBy(value) ?? []].flat() : [];
    return names.map((name) =>
      inPassing(name, line, strongest(doubtIn(wordingAt(passage, start, end)), doubtFromAbove(passage))),
    );
  });
}

/** The packages that sample code imports. Only git can show that one was the project's. */
export const packagesInBlock = (block: CodeBlock): DependencyMention[] =>
  rightWayLinesOf(block).flatMap(({ text, line, comment }) => {
    const name = imported.exec(text)?.slice(1).find(Boolean);
    return name ? inPassing(name, line, strongest(doubtFromAbove(block), doubtInComment(comment))) : [];
  });

/** Every name that a passage presents as something the project uses, or names in passing. Which are packages is for the validator to find. */
export function dependenciesIn(passage: Passage): DependencyMention[] {
  if (passage.role === "heading") return [];
  const inOneWord = passage.tokens.flatMap((found): DependencyMention[] => {
    const token = asWritten(passage, found);
    const subject = nameIn(token);
    if (subject === undefined) return [];
    const start = token.type === "code" ? token.start : token.start + token.value.indexOf(subject);
    const isCandidate = mayNamePackage(passage, token, subject, start);
    if (!isCandidate && !standsOut(token, subject)) return [];
    const wording = wordingAt(passage, start, token.type === "code" ? token.end : start + subject.length);
    const listed = isListed(passage, wording);
    const isUsed = isSaidToBeUsed(wording);
    const faint = !standsOut(token, subject) || !(listed || isUsed);
    if ((faint && !isCandidate) || (!isUsed && describesPackage.test(wording.before))) return [];
    const own = doubtIn(wording);
    const isChoice =
      choice.test(wording.clauseBefore) || choiceAfter.test(wording.after) || / \/ $/.test(wording.before);
    // A sentence about writing something with a package does not say that the package is to be created.
    const doubt = strongest(
      own === "to_be_created" ? undefined : own,
      isChoice ? "optional" : undefined,
      doubtFromAbove(passage),
    );
    const calledPackage =
      token.type === "code" && packageAfter().test(wording.after) && usedBefore.test(wording.before);
    const written = { subject, line: token.line, hints: passage.hints, doubt, faint };
    return [{ kind: "dependency_present", ...written, calledPackage, listed }];
  });
  return [...inOneWord, ...spelledOutIn(passage), ...withinTokens(passage)];
}
