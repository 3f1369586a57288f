/** A fault that the user can put right. The message is one line that names the cause. */
export abstract class ExplainedError extends Error {
  /** What the user can do about it, as one sentence. */
  readonly remedy: string;

  constructor(message: string, remedy: string, options?: ErrorOptions) {
    super(message, options);
    this.remedy = remedy;
  }
}

/** Bad arguments, input, settings or repository. */
export class InputError extends ExplainedError {
  override readonly name = "InputError";
}

/** The message of anything that was thrown. */
export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** The `code` of a Node system error, such as "ENOENT". */
export const codeOf = (error: unknown): string | undefined =>
  error instanceof Error && "code" in error && typeof error.code === "string" ? error.code : undefined;

/** The libraries' own errors all carry a remedy; any other is a fault of ours. */
export const hasRemedy = (error: unknown): error is Error & { remedy: string } =>
  error instanceof Error && "remedy" in error && typeof error.remedy === "string";

/** The cause as a sentence, and then the remedy. */
export const withRemedy = ({ message, remedy = "" }: { message: string; remedy?: string }): string =>
  `${message.replace(/[^.?]$/, "$&.")} ${remedy}`.trimEnd();

/** Anything that was thrown, in words for the user: with its remedy, or else after `faultPrefix`. */
export const explanationOf = (error: unknown, faultPrefix = ""): string =>
  hasRemedy(error) ? withRemedy(error) : faultPrefix + messageOf(error);
