import { ExplainedError } from "@crossexamine/core";

export type TransportName = "anthropic" | "openai" | "claude-cli" | "codex-cli" | "gemini-cli";

export type Environment = Readonly<Record<string, string | undefined>>;

/** A seat as a user describes it. */
export interface SeatConfig {
  transport: TransportName;
  /** Without it, a CLI uses its own default. */
  model?: string;
  /** The name of the variable that holds the key. */
  apiKeyEnv?: string;
  baseUrl?: string;
  family?: string;
  /** For `codex-cli`: run a local model through this provider. */
  localProvider?: "ollama" | "lmstudio";
  /** Replaces the deadline of every call to this seat. */
  timeoutSeconds?: number;
}

/** A model that can be asked. It holds no secret. A seat without a family is independent of no other. */
export interface Seat extends Omit<SeatConfig, "transport"> {
  /** A built-in transport, or one of those that the nominator was given. */
  transport: TransportName | (string & {});
  name: string;
  foundIn: "settings" | "path" | "environment";
}

/** A seat that is needed is unavailable or has failed. */
export class SeatError extends ExplainedError {
  override readonly name = "SeatError";
}

/** The error for a seat whose call ended with this failure. */
export const seatFailed = (name: string, { message, remedy }: { message: string; remedy: string }): SeatError =>
  new SeatError(`The seat ${name} failed: ${message}`, remedy);
