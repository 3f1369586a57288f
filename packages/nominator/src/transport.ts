import type { Environment, Seat } from "@crossexamine/seats";
import type { FailureKind, SeatFailure } from "./failure.ts";
import type { JsonSchema } from "./reply/json-schema.ts";

export type Effort = "low" | "medium" | "high";

export interface Tokens {
  input: number;
  output: number;
  /** The server is known to count every token that the model saw, cached or not, so a shortfall means a cut. */
  isAllItRead?: boolean;
}

export interface ToolDefinition {
  name: string;
  description: string;
  parameters: JsonSchema;
}

export interface ToolCall {
  name: string;
  input: unknown;
}

export interface Call {
  seat: Seat;
  /** The value of the seat's `apiKeyEnv`. */
  key: string | undefined;
  env: Environment;
  /** Already masked. */
  prompt: string;
  /** Absent when the answer is prose. */
  schema: JsonSchema | undefined;
  effort: Effort;
  /** For a transport without tools of its own. Empty if the task needs no repository. */
  tools: readonly ToolDefinition[];
  /** Runs one of `tools`, for a transport that cannot stop to return `tool_calls`. The result is masked. */
  runTool(call: ToolCall): Promise<string>;
  /** For a transport with tools of its own: the folder that it may read. */
  folder: (() => Promise<string>) | undefined;
  /** Aborts at the deadline too. */
  signal: AbortSignal;
}

export type Reply = {
  tokens?: Tokens;
  model?: string;
  /** The words with which the server refused the tools, if the call then went on without them. */
  withoutTools?: string;
} & (
  | { type: "answer"; text: string }
  | { type: "failure"; failure: SeatFailure }
  | {
      type: "tool_calls";
      calls: ToolCall[];
      /** Sends one result for each call, in order. Like the transport itself, it may be called again after a failure. */
      resume(results: string[], mayCallAgain: boolean): Promise<Reply>;
    }
);

/**
 * A plain translation of one call for one kind of seat. It returns a failure as data and ends when the signal aborts.
 * Deadlines, retries, budgets, masking and validation are not its business.
 */
export type Transport = (call: Call) => Promise<Reply>;

export const failed = (kind: FailureKind, message: string): Reply => ({ type: "failure", failure: { kind, message } });

export const stoppedShort = {
  truncated: failed("truncated", "The answer was cut off at the model's token limit"),
  refusal: failed("refusal", "The model declined to answer"),
};
