import type { Failure } from "@crossexamine/core";

const assertionType =
  /(?:Assertion(?:Failed)?Error|ComparisonFailure|MultipleFailuresError)$|^org\.mockito\.exceptions\.verification\./;
const timeoutType = /(?:Timeout|TimedOut)\w*Exception$/;
/** JUnit 5's `assertTimeout` fails as an assertion. */
const timeoutMessage = /\bexecution (?:timed out after|exceeded timeout of) \d/;

/** Only the class tells: Gradle's reports call every fault a failure. */
export function kindOfThrowable(type: string, message: string): "assertion" | "timeout" | "exception" {
  if (timeoutType.test(type) || timeoutMessage.test(message)) return "timeout";
  return assertionType.test(type) ? "assertion" : "exception";
}

/** One frame of a stack, after its class loader and module. The groups are the class, method, file and line. */
export const stackFrame = /^\s+at (?:[^\s(]*\/)?([\w.$]+)\.([^.(]+)\(([^:)]*)(?::(\d{1,9}))?\)/;
const endOfMessage = /^\s+at \S.*\(|^\s*(?:Caused by|Suppressed): /;
const mostLines = 8;

/** A printed exception as a failure: its class and message, without its stack. */
export function explainThrowable(block: readonly string[]): Pick<Failure, "message" | "cause"> {
  const end = block.findIndex((line) => endOfMessage.test(line));
  const lines = block.slice(0, end === -1 ? undefined : end).map((line) => line.trim());
  const [headline = "", ...rest] = lines.filter(Boolean).slice(0, mostLines);
  if (headline === "") return { message: "", cause: "unknown" };

  const [type = ""] = headline.split(/[: ]/);
  const kind = kindOfThrowable(type, headline);
  const exception = type.endsWith("OutOfMemoryError") ? "crash" : "error";
  return { message: `${headline}\n${rest.join(" ")}`.trim(), cause: kind === "exception" ? exception : kind };
}

/** `shop.CartTest$Empty` as `CartTest` and `Empty`. */
export const classNames = (className: string): string[] => (className.split(".").at(-1) ?? "").split("$");
