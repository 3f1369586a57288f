import { escapeRegExp } from "@crossexamine/core/internal";
import type { FailingTest } from "../contract/reruns.ts";

/** Removes flags. One that is `valued` takes the next word with it, unless it has its value after an equals sign. */
export function withoutFlags(
  args: readonly string[],
  valued: readonly string[],
  bare: readonly string[] = [],
): string[] {
  const isFlag = (arg: string) => [...valued, ...bare].includes(arg.split("=")[0] ?? "");
  return args.filter((arg, at) => !isFlag(arg) && !valued.includes(args[at - 1] ?? ""));
}

const testsOrFolder = /[*]|^\.\/?$|^(?:\.\/)?(?:src|tests?|specs?|__tests__)\/?$|[._](?:test|spec)\.\w+$/;

/**
 * Removes the operands that say which tests to run. After a flag, a word may be that flag's value, so it stays unless
 * it looks like tests and the flag is not known to be `valued`. An operand that stays only makes the run wider.
 */
export function withoutOperands(args: readonly string[], valued: readonly string[]): string[] {
  return args.filter((arg, at) => {
    const previous = args[at - 1] ?? "";
    if (arg.startsWith("-") || valued.includes(previous)) return true;
    return previous.startsWith("-") && !previous.includes("=") && !testsOrFolder.test(arg);
  });
}

/** The source of an expression that matches any of these texts. */
export const anyText = (texts: readonly string[]): string => `(${[...new Set(texts)].map(escapeRegExp).join("|")})`;

/** One field of every test, without repeats. Undefined if a test lacks it. */
export function every(tests: readonly FailingTest[], field: keyof FailingTest): string[] | undefined {
  const values = tests.flatMap((test) => test[field] ?? []);
  return values.length === tests.length ? [...new Set(values)] : undefined;
}
