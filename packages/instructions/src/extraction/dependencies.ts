import type { Passage, Token } from "../markdown/document.ts";
import { anyOf } from "../text.ts";
import { managersNamedIn } from "./managers.ts";
import type { DependencyMention } from "./mention.ts";
import { blanked, doubtFromAbove, doubtIn, strongest, type Wording, wordingAt } from "./modality.ts";
import { knownPackage } from "./well-known.ts";

const using = /\b(?:use[sd]?|using|with|via|through|powered by|built on|based on|backed by|depends on|relies on)/;
const usedBefore = anyOf(
  new RegExp(String.raw`${using.source}\s+(?:the\s+)?(?:\S+(?:,| and|, and| \+) )*$`),
  /\b(?:framework|runner|library|linter|formatter|bundler|orm|tests?|testing|linting|formatting|styling|validation)(?: is|:) $/,
  /\b(?:usa|con|com|avec|mit|utilise)\s+$|(?:использу\S+|使用|采用|基于)\s*$/,
);
const usedAfter = /^[\s\d.v]*(?:for|is used|handles)\s|^\s*(?:を使|で|[을를] 사용)/;
const packageAfter = /^\s+(?:npm |Python |Go |Rust )?(?:package|library|crate|dependency)\b(?! manage)/;
const stackSection = /\b(?:stack|dependencies|libraries|technolog\w+|tooling|frameworks?)\b|技术栈|技術|기술 스택/i;
const listedBefore = /(?:^|[:：|,，、+(/]|\band)\s*$/;
const choice = /\bor\b|\b(?:supports?|compatible|style|inspired|similar|etc|detects?|any|prefer|if)\b/i;

/** The rest of a list that ends in "or" or "etc.". */
const choiceAfter = /^(?:, [^,]{1,30})*,? ?(?:or|etc)\b/;

const packageName = /^(?:@[\w.-]+\/)?[A-Za-z][\w.-]*[A-Za-z\d]$|^[a-z]+\.[a-z]+\/[\w./-]+$/;

function nameIn({ type, value }: Token): string | undefined {
  const name = type === "code" ? value : value.replace(/^[("']+|[)"'.,;:!?]+$/g, "");
  if (type === "link" || !packageName.test(name) || name.length < 3 || managersNamedIn(name).length > 0)
    return undefined;
  // A lower-case word of prose is English unless it is known to be a package.
  return type === "code" || /[A-Z@]|\w-\w/.test(name) || knownPackage(name) ? name : undefined;
}

function isPresentedAsUsed({ role, headings, leadIns }: Passage, { before, after }: Wording): boolean {
  if (usedBefore.test(before) || usedAfter.test(after) || packageAfter.test(after)) return true;
  const isInStack = [headings.at(-1) ?? "", ...leadIns, before].some((text) => stackSection.test(blanked(text)));
  return isInStack && (role !== "paragraph" || before.includes(":")) && listedBefore.test(before);
}

/** Every name that a passage presents as something the project uses. Which are packages is for the validator to find. */
export function dependenciesIn(passage: Passage): DependencyMention[] {
  if (passage.role === "heading") return [];
  return passage.tokens.flatMap((token): DependencyMention[] => {
    const subject = nameIn(token);
    if (subject === undefined) return [];
    const start = token.type === "code" ? token.start : token.start + token.value.indexOf(subject);
    const wording = wordingAt(passage, start, token.type === "code" ? token.end : start + subject.length);
    if (!isPresentedAsUsed(passage, wording)) return [];
    const own = doubtIn(wording);
    const isChoice = choice.test(wording.clauseBefore) || choiceAfter.test(wording.after);
    // "Tests are written with Jest" creates no Jest.
    const doubt = strongest(
      own === "to_be_created" ? undefined : own,
      isChoice ? "optional" : undefined,
      doubtFromAbove(passage),
    );
    const calledPackage = token.type === "code" && packageAfter.test(wording.after) && usedBefore.test(wording.before);
    return [{ kind: "dependency_present", subject, line: token.line, hints: passage.hints, doubt, calledPackage }];
  });
}
