import { anonymityNote, type Matter, paragraphs, repositoryNote, statementOf } from "./matter.ts";

/** Two seats of one family would give the same answer, so each is told to take another point of view. */
export const lenses = [
  "Judge by what can go wrong: failure, cost and what cannot be undone.",
  "Judge from first principles: the real goal, and the simplest thing that reaches it.",
] as const;

export const answerPrompt = (matter: Matter, inRepository: boolean, lens: string | undefined): string =>
  paragraphs(
    "Answer the question below. Someone will act on what you say.",
    statementOf(matter),
    inRepository && repositoryNote,
    lens,
    `Take a position; do not survey the options. If the plan or the premise has a fatal flaw, open with it. Be specific, \
and keep what you know apart from what you assume. Write 200 to 350 words, with no preamble.`,
    anonymityNote,
  );
