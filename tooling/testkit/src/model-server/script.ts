import type { IncomingHttpHeaders } from "node:http";

export type Protocol = "anthropic" | "chat" | "responses" | "gemini";

export interface ModelRequest {
  protocol: Protocol;
  url: string;
  headers: IncomingHttpHeaders;
  body: Record<string, unknown>;
  /** Every string in the body, one after another: prompts, tool results and tool definitions. */
  text: string;
  /** The names of the tools on offer. */
  tools: string[];
  /** When it arrived, by `performance.now()`. */
  at: number;
}

export interface ScriptedCall {
  name: string;
  args?: object;
  /** Free-form input in place of `args`, for the custom tools of the Responses protocol. */
  input?: string;
  namespace?: string;
}

export type ScriptedFailure = "auth" | "rate_limit" | "quota" | "server";

export interface ScriptedReply {
  text?: string;
  /** An answer as data: through Claude Code's `StructuredOutput` tool if that is on offer, else as JSON text. */
  data?: object;
  calls?: ScriptedCall[];
  /** Why the model stopped, if not because it had finished. */
  stop?: "truncated" | "refusal";
  /** An error in the vendor's own form. */
  fail?: ScriptedFailure;
  /** Any other response. */
  raw?: { status: number; body: string };
  headers?: Record<string, string>;
  delayMs?: number;
  /** Never answers. */
  hang?: boolean;
}

/** A list is played in order, and its last reply repeats. */
export type Script = ScriptedReply[] | ((request: ModelRequest) => ScriptedReply | Promise<ScriptedReply>);

export const tokensPerReply = { input: 100, output: 10 };
