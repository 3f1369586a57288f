import { gathered, joined } from "../catalogue.ts";

const missingModule = joined(({ source }) => source?.missingModule);

/** Whether an error message says that a module is missing. */
export const missesModule = (message: string): boolean => missingModule().test(message);

const extraArgument = gathered(({ source }) => source?.extraArgument);

/** The function that an error message says got too many arguments. It is empty if the message does not name it. */
export function calleeWithExtraArgument(message: string): string | undefined {
  const match = extraArgument()
    .map((pattern) => pattern.exec(message))
    .find(Boolean);
  return match ? (match[1] ?? "") : undefined;
}

const usualFrame = { pattern: /(?<![^\s("'[])([^\s("'[]{1,500}\.\w{1,4}):(\d{1,7})/g, innermost: "first" };
const ownFrames = gathered(({ source }) => source?.stackFrame);

/** The places that the stack traces in a text name, the innermost first. Paths are as the text has them. */
export const stackFrames = (text: string): { path: string; line: number }[] =>
  [...ownFrames(), usualFrame].flatMap(({ pattern, innermost }) => {
    const frames = [...text.matchAll(pattern)].map(([, path = "", line]) => ({ path, line: Number(line) }));
    return innermost === "last" ? frames.reverse() : frames;
  });
