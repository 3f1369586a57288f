import { derived, joined } from "../catalogue.ts";

const errorPrefix = joined(
  ({ output }) => output?.errorPrefix,
  (choices) => `^${choices}`,
);
const explanation = joined(({ output }) => output?.explanation);
const explanationLines = derived(() => new RegExp(`^${explanation().source}.*$`, "gm"));
const bareAssertion = joined(
  ({ output }) => output?.bareAssertion,
  (choices) => `^${choices}?$`,
);

/** A line that names an error, without what the test runner put before it. */
export const withoutErrorPrefix = (line: string): string => line.replace(errorPrefix(), "");

/** An assertion's message without the lines that quote the test, which show its spelling and not its failure. */
export const withoutExplanations = (message: string): string => message.replace(explanationLines(), "").trim();

/** Whether an assertion's message says only that it failed. */
export const isBareAssertion = (message: string): boolean => bareAssertion().test(message);
