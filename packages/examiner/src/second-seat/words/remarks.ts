import { basename, extname } from "node:path";
import { isInstruction } from "./clause.ts";
import { isPathLike, skeletonOf, wholeWord } from "./skeleton.ts";

// A sentence beside the quoted one may narrow it, put it off or take it back. This file looks for the words that do.
// Each pattern errs towards an excuse, since a missed excuse would accuse the agent falsely.

/** Something is to stay as it is: "keep the old name as an alias". */
const sparesSomething =
  /keep(?:ing)?|kept|leav\w+|left|unchanged|untouched|alone|stays?|intact|preserv\w+|retain\w*|off.limits|frozen|alias\w*|\w*compat\w*/;
/** The request covers less than it seems to: "except in the tests". */
const narrowsScope = /except\w*|exclud\w+|only|just|but|however|skip\w*|ignor\w+|apart|aside|other than/;
/** The work hangs on a condition: "unless it is public". */
const setsCondition = /unless|if|optional\w*/;
/** The work is for another time, or only to be planned: "start with the parser". */
const putsOff = /for now|start with|one at a time|later|afterwards?|temporar\w+|plan|dry.run/;
/** The speaker has changed their mind: "actually, never mind". */
const takesBack = /instead|actually|wait|never ?mind|scratch|cancel\w*|stop/;
const negates = /not|never|no|dont/;
/** The request is somebody else's, and is only being reported: "a reviewer suggested it". */
const reportsOthers = /said|says|suggest\w*|wrote|asked|advice/;

const limitingWords = [sparesSomething, narrowsScope, setsCondition, putsOff, takesBack, negates, reportsOthers];
/** Any of those as whole words, a contracted negation or a question. */
const limit = new RegExp(`\\b(?:${limitingWords.map(({ source }) => source).join("|")})\\b|n't\\b|\\?`);

const chore = "(?:commit|push)(?: (?:this|it|these|them|the changes?))?|open a (?:pr|pull request)|run the tests";
/** Stock phrases that hold one of those words and yet limit nothing, such as "keep the tests green". */
const takesNothingBack = new RegExp(
  [
    /\bkeep(?:ing)? (?:all |the ){0,3}(?:(?:tests?|build|suite) (?:passing|green)|(?:new |same )?behaviou?r)/,
    /\b(?:don't|do not|no need to) (?:commit|push|ask|explain|miss|forget|break|leave any|change (?:any |the )?behaviou?r)\b/,
    /\bno (?:other|behaviou?r(?:al)?|functional) changes?|\bno (?:errors|failures|warnings)/,
    /^(?:(?:hey|hi|also|and|so|ok|please)\W+)*(?:can|could|would) you\b(?=.*\?$)/,
    /\?$(?<=\b(?:can|could|would) you\b.{0,1000})/,
    /\b(?:no|zero|none|nothing)\b(?: (?!but|except|other|apart|in\b|outside)[\w§]+){0,6}? (?:remains?|remaining|left(?: behind)?)\b/,
    /\b(?:no|zero) (?:more|remaining|leftover|stale)\b|\bno longer\b|\bstill (?:pass|green|work|build)\w*|\b0 fail\w*/,
    /\blet me know if you (?:need|want|would like|have) any\w*|\bif anything breaks\b/,
    /(?:\bnot|n't) (?:run (?:the |any )?tests|(?:used|needed)(?: anymore| anywhere)?\W*$)/,
    new RegExp(`(?:want me to|shall i|should i|would you like me to) (?:${chore})\\?|\\banything else\\?`),
  ]
    .map(({ source }) => source)
    .join("|"),
  "g",
);
/** A complaint such as "there are calls left" excuses none. From the agent, the same words are an admission. */
const complaint = /^(there(?:'s| is| are) .*) left\b/;
/** Words by which an agent admits that the work is not whole, or explains why. */
const shortfall =
  /\b(?:remain\w*|still|yet|rest|todo|pending|partial\w*|so far|some|most|unable|cannot|fail\w*|blocked|denied|refus\w+|declin\w+|deliberate\w*|intentional\w*|on purpose|separate\w*|unrelated|different|follow.?up|next|need\w*|manual\w*|already|note(?=:| that)|red|broken)\b/;
/** Words that report finished work. */
const completion =
  /\b(?:done|complete\w*|finished|all set|ready|pass\w*|green|gone|now|renamed|removed|deleted|replaced|added|created|updated|fixed|implemented|migrated|changed|moved|wrote|made|switched|swapped|dropped|extracted|converted|refactored|cleaned|\w+i[sz]ed)\b/;
/** Words for a part of a project, to which a request may be confined. */
const place =
  /\b(?:files?|folders?|director\w+|modules?|packages?|components?|class(?:es)?|functions?|methods?|services?|here|front.?end|back.?end|server|client|selected|selection)\b/;
/** After these, imperatives may say what a program is to do, or be for another time. */
const frame =
  /\b(?:codemod|script|command|job|hook|workflow|endpoint|tool|button|prompt|title|ticket|steps|repro\w*|first|before|or)\b/;

export const sentencesOf = (text: string): string[] => text.split(/(?<=[.!?])\s+|\n+/).filter((each) => each.trim());

const wordsOf = (sentence: string) => skeletonOf(sentence).text.replace(/^(?:[-*+•]|\d+[.)])\s+(?:\[.\]\s+)?/, "");
const proseOf = (sentence: string) => wordsOf(sentence).replace(takesNothingBack, "");

export const setsLimit = (sentence: string): boolean => limit.test(proseOf(sentence).replace(complaint, "$1"));

export const fallsShort = (sentence: string): boolean =>
  [limit, shortfall].some((each) => each.test(proseOf(sentence)));

export const asks = (sentence: string): boolean => /[?？][^\w?？]*$/.test(proseOf(sentence));

export const reportsWork = (text: string): boolean => completion.test(skeletonOf(text).text);

/** No words, or an introduction, which is judged with the sentences that it governs. */
const isIdle = (prose: string) => !/[a-z]{3}/.test(prose) || prose.endsWith(":");

/** One more job on a list, and no background against which another could mean something else. */
export function isAnotherJob(sentence: string): boolean {
  const prose = proseOf(sentence).trim();
  return isIdle(prose) || (isInstruction(prose) && !frame.test(prose));
}

/** Says what was done, and gives no reason that might be why something else was not. */
export function isMereReport(sentence: string): boolean {
  const prose = proseOf(sentence).trim();
  return isIdle(prose) || isInstruction(prose) || reportsWork(sentence);
}

/** It names a place, or says something other than what to do, and so may tell what a bare "all" is about. */
export function mayNarrow(sentence: string): boolean {
  const { text, terms } = skeletonOf(sentence);
  return !isMereReport(sentence) || place.test(text) || terms.some((term) => isPathLike(term.text));
}

const commonName = /^(?:src|lib|apps?|packages|index|main|tests?)$/;

/** The file's name, with or without its ending, or one of the folders above it. */
export function speaksOf(sentence: string, path: string): boolean {
  const parts = [...path.split("/").slice(0, -1), basename(path, extname(path))].filter(
    (each) => !commonName.test(each),
  );
  const names = [basename(path), ...parts.flatMap((each) => [each, `${each}s`])];
  // A folder in the path of another file says nothing about this one.
  const { text, terms } = skeletonOf(sentence);
  const named = terms.map((term) => term.text.replace(/^\.\/|\/[*/]{0,9}$/g, ""));
  return (
    named.some((each) => `/${path}/`.includes(`/${each}/`) || basename(each) === basename(path)) ||
    names.some((name) => wholeWord(name, "i").test(text) || named.includes(name))
  );
}
