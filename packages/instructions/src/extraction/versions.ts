import type { Passage } from "../markdown/document.ts";
import { grouped } from "../text.ts";
import * as cues from "./cues.ts";
import type { VersionMention } from "./mention.ts";
import { doubtFromAbove, doubtIn, strongest, wordingAt } from "./modality.ts";

const number =
  /(?<![\w.-]|[\s(`]:)(?<![^\s(`@:|=>≥^~])[vV]?(\d{1,4}(?:\.\d+){0,3})(?:\.[x*]){0,2}(?![\w%/\u2010\u2011-]|[.,:]\d|['’]s\b)/g;
/** What may stand between a name and its version. */
const link = /[\s`:：|(@=>≥^~]{1,8}(?:(?:version|is|of|at least|minimum|min\.?|currently)[\s`:|(=>≥^~]{1,6}){0,3}$/i;
/** A list may put a dash between them, and another name in brackets before that. */
const dash = /(?: \([\w-]{1,40}\))? [-–—] $/;
const lastWords = /(?:[\w@./:-]{1,80} ){0,2}[\w@.][\w@./:#+-]{0,120}$/;
const orLater = /^`?(?:\+| \(?(?:or|and) (?:later|newer|higher|above|greater|up)| minimum| ?以上| 이상)/i;
/** One of several versions, or a number of something else. */
const notAlone =
  /^`? ?(?:[–—/→]|-|->|to|and|or|vs\.?|,|&) ?`?v?\d|^ (?:ms|s|seconds?|minutes?|spaces?|files?|tests?|lines?|times|workers?|chars?|errors?)\b/;

/** In "Java 11+ HttpClient" the version dates a feature. Only these words leave it a statement about the project. */
const datesFeature =
  /^\+ (?!(?:with|for|and|or|is|are|required?|needed|installed|only|on|as|to|via|using|per|lts|runtime|toolchain|project|app|application|backend|frontend|framework|monorepo|service|server|library|package|cli|module|codebase)\b)[\w`]/i;

/** After a bracket or a label, a whole number with a word behind it counts something, as in "(100 requests)". */
const isCount = (between: string, written: string, rest: string) =>
  /[(:：|]/.test(between) && /^\d+$/.test(written) && /^ (?!(?:with|for|and|or|via|on)\b)[a-z]/.test(rest);

/** What another package needs is not what the project has. */
const neededByOther = /`_+` (?:depends? on|requires?|needs?) \S{1,120} $/;

const wordsInOpening = 12;
const presentsStack =
  /\b(?:use[sd]?|using|requires?|needs?|targets?|(?:built|based|runs?|written) (?:on|with|in)|stack|powered by)\b|\b(?:is|are) an? /i;

/** Deep in a sentence, a version usually belongs to an account of what was once seen. A list of names has few small words. */
const isInAccount = (before: string) =>
  (before.match(/(?<![\w.-])[a-z]{1,30} /g)?.length ?? 0) > wordsInOpening && !presentsStack.test(before);

/** Names under a heading about naming are examples, and versions are not. */
const withoutNaming = (passage: Passage): Passage => ({
  ...passage,
  headings: passage.headings.map((heading) => heading.replace(/\bnaming\b/i, "")),
});

function versionsNamedIn(passage: Passage): VersionMention[] {
  const { text, tokens } = passage;
  return [...text.matchAll(number)].flatMap(({ 0: written, 1: version = "", index }): VersionMention[] => {
    const [lead, rest] = [text.slice(Math.max(0, index - 200), index), text.slice(index + written.length)];
    const between = ((/[vV.]/.test(written) ? dash.exec(lead) : undefined) ?? link.exec(lead))?.[0] ?? "";
    const words = between && lastWords.exec(lead.slice(0, -between.length))?.[0].split(" ");
    const token = tokens.find(({ start, end }) => start <= index && index < end);
    if (!words || !token || notAlone.test(rest) || isCount(between, written, rest)) return [];
    const wording = wordingAt(passage, index, index + written.length + (orLater.exec(rest)?.[0].length ?? 0));
    const isMinimum =
      orLater.test(rest) ||
      />|≥|least|min/i.test(between) ||
      /\b(?:minimum|MSRV|at least)\b/i.test(wording.clauseBefore);
    const nearby = `${wording.clauseBefore.slice(-60)} ${wording.clauseAfter.slice(0, 30)}`;
    const isAside =
      isInAccount(wording.before) ||
      cues.otherVersion.test(nearby) ||
      datesFeature.test(rest) ||
      neededByOther.test(wording.clauseBefore) ||
      /\b(?:in|from|for|to) \S+ $/i.test(wording.before);
    const own = doubtIn(wording);
    const doubt = strongest(
      own === "to_be_created" ? undefined : own,
      doubtFromAbove(withoutNaming(passage)),
      isAside ? "example" : undefined,
    );
    const names = words.map((_, start) => words.slice(start).join(" "));
    const subject = `${words.at(-1)}${between}${written}`;
    return [
      { kind: "version_matches", subject, names, version, isMinimum, line: token.line, hints: passage.hints, doubt },
    ];
  });
}

/** The versions that a passage states. Whether the words before a number name anything is for the validator to find. */
export function versionsIn(passage: Passage): VersionMention[] {
  // Two versions of one thing tell releases or branches apart, and one that is repeated keeps its doubt.
  return [...grouped(versionsNamedIn(passage), ({ names }) => names.at(-1)?.toLowerCase()).values()].flatMap((named) =>
    new Set(named.map(({ version }) => version)).size > 1
      ? []
      : named.map((each) => ({ ...each, doubt: strongest(...named.map(({ doubt }) => doubt)) })),
  );
}
