export type TranscriptErrorCode =
  | "not_found"
  | "unreadable"
  | "not_a_file"
  | "empty"
  | "binary"
  | "too_large"
  | "unknown_format"
  | "unknown_format_name"
  | "invalid_format";

/** A transcript cannot be read at all. Damage within one is a `Problem` instead. */
export class TranscriptError extends Error {
  override readonly name = "TranscriptError";
  readonly code: TranscriptErrorCode;
  /** What the user can do about it. */
  readonly remedy: string;

  constructor(code: TranscriptErrorCode, message: string, remedy: string, options?: ErrorOptions) {
    super(message.replace(/(?<!\s)[^\S\r\n]*[\r\n]\s*/g, " "), options);
    this.code = code;
    this.remedy = remedy;
  }
}

/** A record that was skipped. Reading went on. */
export interface Problem {
  /** The transcript that holds the record, which may be a subagent's. */
  path: string;
  offset: number;
  message: string;
}

export const reasonOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
