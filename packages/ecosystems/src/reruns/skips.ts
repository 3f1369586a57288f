import { gathered } from "../catalogue.ts";
import { ecosystemOf } from "../files/kinds.ts";

const ownWords = gathered(({ reruns }) => reruns?.conditionalSkip?.words);

/** A file that holds none of these words has no conditional skip. */
export const skipWords = (): string[] => [...new Set(["skip", ...ownWords()])];

/** Whether a test file may decide, while it runs, to skip a test. Where its language does not say, any skip may. */
export const skipsConditionally = (path: string, text: string): boolean =>
  (ecosystemOf(path)?.reruns?.conditionalSkip?.pattern ?? /skip/i).test(text);
