import type { Call, Reply } from "../../transport.ts";

/** The parameters that a call can do without, each with the words by which servers complain of it. */
export const optionalParameters = [
  ["effort", /reasoning|thinking|encrypted.content/i],
  ["length", /max_(?:completion_|output_)?tokens/i],
  ["format", /response_format|text\.format|json_schema|grammar/i],
  ["tools", /\btools?\b|tool_choice|function.calling/i],
] as const;

export type OptionalParameter = (typeof optionalParameters)[number][0];

export const longestAnswerTokens = 32_000;

/** Sends the next request, with these items added to the conversation. */
export type GoOn = (items: object[], mayCallTools: boolean) => Promise<Reply>;

/** One of OpenAI's two APIs. They take the same key and give the same errors, but shape a conversation differently. */
export interface Dialect {
  route: string;
  /** The fields of a request that hold the conversation. */
  required(items: object[]): object;
  /** The fields of a request for each optional parameter, if it applies. */
  optional(call: Call, mayCallTools: boolean): Record<OptionalParameter, object | false | undefined>;
  /** Undefined if the body is not a model's reply. */
  read(body: unknown, goOn: GoOn): Reply | undefined;
}
