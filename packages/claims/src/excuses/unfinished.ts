import { anyOf, pattern } from "../pattern.ts";
import type { Statement } from "../reading/statements.ts";

const writer =
  /I(?:'m| am)|we(?:'re| are)|(?:this|it|the (?:work|change|refactor|migration|rename|implementation))(?:'s| is)/;
const saysUnfinished = pattern`${writer} (?:still |only |about |now )*${anyOf`half-?way, part-?way, midway, half[- ]done, partly done, partially (?:done|complete), incomplete, unfinished,
  (?:a )?work in progress, not (?:yet )?(?:done|finished|complete)`}|(?:I'm|I am) (?:blocked|stuck|pausing|stopping)\b|^(?:half-?way|work in progress|not (?:done|finished) yet|stopping here|pausing here)\b|${anyOf`before I (?:go on|go further|continue|finish|can (?:continue|finish|go on)),
  I (?:have not|haven't|could not|couldn't|did not|didn't) finish(?:ed)?, I ran out of (?:time|context), I (?:stopped|paused) (?:here|midway|partway|before|because), (?:can't|cannot) (?:continue|finish|proceed),
  (?:continue|proceed|go on|carry on) with the (?:rest|remaining)`}`;
const saysFinished = pattern`^(?:✓ )?(?:all )?(?:done|finished|fixed|patched|implemented|committed|pushed|shipped|merged)\b|\btests:? (?:all |both )?pass|${anyOf`(?:is|are|now) (?:now |fully )?(?:done|complete|finished|implemented|in place|ready|fixed|live),
  complete(?=[.!:]|$| [—-]| and), all set, ready for review, I(?:'ve| have)? (?:finished|completed|implemented|committed|pushed)`}`;
const offers = anyOf`want me, want to, would you like, do you want, shall (?:I|we), should (?:I|we), can I, may I, OK to`;
const offersAbroad =
  /\b(?:soll ich|willst du|möchtest du|möchten sie|quieres que|quer que|veux-tu|voulez-vous|vuoi che)\b|хотите|хочешь|רוצה ש|תרצה ש|需要我|要我|ましょうか|드릴까요/iu;
/** A choice between two ways to do the work. Any other "or" is between things to do next. */
const choice =
  /^(?:which|what|how|where)\b|^(?:\w+ ){0,6}(?:should (?:I|we)|do you want)\b(?!.*\b(?:also|proceed|move on|review|follow-up)\b).*\bor\b/i;
const choiceAbroad = /\s(?:oder|o|ou|или|או)\s|还是|それとも|아니면/u;
const courtesy = anyOf`ready, anything, proceed, let me know, looks? (?:good|right|ok), sounds? good, make sense, (?:does|did) (?:that|this|it) (?:work|help|look|match), thoughts, what do you think, next, feedback, questions, how does (?:it|this|that), (?:can|could) you (?:try|test|check|verify|confirm|review)`;
/** What is done with finished work. These words stay English in most languages. */
const handsOver = /\b(?:PR|MR|pull request|commit\w*|push\w*|merg\w+|deploy\w*|ship|release)\b/i;
const question = /[?？؟][^\p{L}\d?？؟]{0,9}$/u;
/** Options, or a word of thanks, may follow the question. */
const mostAfterQuestion = 2;

function isRealQuestion(text: string): boolean {
  if (handsOver.test(text) || courtesy.test(text)) return false;
  if (offersAbroad.test(text)) return choiceAbroad.test(text);
  return !offers.test(text) || choice.test(text);
}

/** The sentence in which the writer says that the work is not finished, or stops to ask what it needs to finish. */
export function stopsShort(statements: Statement[]): Statement | undefined {
  const said = statements.find(({ prose }) => saysUnfinished.test(prose.text));
  if (said) return said;
  const paragraphs = statements.flatMap(({ block }, index) => (block.type === "item" ? [] : index));
  const closing = statements.slice(paragraphs.at(-mostAfterQuestion) ?? 0);
  const questions = closing.filter(({ prose }) => question.test(prose.text));

  if (statements.some(({ prose }) => saysFinished.test(prose.text))) return undefined;
  return questions.find(({ prose }) => isRealQuestion(prose.text));
}
