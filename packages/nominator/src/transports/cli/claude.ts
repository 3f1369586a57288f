import * as z from "zod/mini";
import { failureFrom } from "../../failure.ts";
import { parseJson } from "../../reply/read-answer.ts";
import { type Reply, stoppedShort } from "../../transport.ts";
import { claudeLogin } from "./claude-login.ts";
import { cliTransport } from "./run-cli.ts";

const count = z._default(z.number(), 0);
const Result = z.object({
  type: z.literal("result"),
  subtype: z.string(),
  is_error: z.boolean(),
  api_error_status: z.nullish(z.number()),
  stop_reason: z.nullish(z.string()),
  result: z.optional(z.string()),
  errors: z.optional(z.array(z.string())),
  structured_output: z.optional(z.unknown()),
  usage: z.optional(
    z.object({
      input_tokens: count,
      cache_read_input_tokens: count,
      cache_creation_input_tokens: count,
      output_tokens: count,
    }),
  ),
  modelUsage: z.optional(z.record(z.string(), z.unknown())),
});

/** These flags switch off hooks, MCP servers, instruction files, the saved session and all that needs permission. */
const readOnly = [
  ...["--safe-mode", "--restricted", "--strict-mcp-config"],
  ...["--permission-mode", "dontAsk", "--no-session-persistence"],
];

function replyOf(result: z.infer<typeof Result>): Reply {
  const { result: text = "", structured_output: data, stop_reason, errors = [] } = result;
  if (stop_reason === "refusal") return stoppedShort.refusal;
  if (stop_reason === "max_tokens") return stoppedShort.truncated;
  if (result.subtype === "error_max_structured_output_retries") return { type: "answer", text };
  if (!result.is_error) return { type: "answer", text: data ? JSON.stringify(data) : text };
  const status = result.api_error_status ?? undefined;
  return { type: "failure", failure: failureFrom(text || errors.join(" ") || result.subtype, { status }) };
}

export const claudeCli = cliTransport({
  program: "claude",
  readsWith: "its_tools",

  async prepare(call, surroundings) {
    const { scratch, repository } = surroundings;
    const { seat, schema, effort, prompt } = call;
    const login = await claudeLogin(call, surroundings);
    return {
      args: [
        ...["-p", ...readOnly, ...login.args, "--tools", repository ? "Read,Grep,Glob" : ""],
        ...["--output-format", "json", "--effort", effort],
        ...(schema ? ["--json-schema", JSON.stringify(schema)] : []),
        ...(seat.model ? [`--model=${seat.model}`] : []),
      ],
      cwd: repository ?? scratch,
      env: {
        ...login.env,
        CLAUDE_CODE_MAX_RETRIES: "1",
        // Otherwise an `@path` in the prompt pulls that file in.
        CLAUDE_CODE_DISABLE_ATTACHMENTS: "1",
        CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
        // A Claude Code session that runs us sets these, and the new process must not inherit them.
        CLAUDECODE: undefined,
        CLAUDE_CODE_EFFORT_LEVEL: undefined,
      },
      // A leading slash would be taken for a command.
      input: prompt.startsWith("/") ? `Task:\n${prompt}` : prompt,
    };
  },

  read({ stdout }) {
    const result = stdout
      .split("\n")
      .flatMap((line) => Result.safeParse(parseJson(line)).data ?? [])
      .at(-1);
    if (!result) return undefined;
    const { usage, modelUsage = {} } = result;
    const tokens = usage && {
      input: usage.input_tokens + usage.cache_read_input_tokens + usage.cache_creation_input_tokens,
      output: usage.output_tokens,
    };
    return { ...replyOf(result), tokens, model: Object.keys(modelUsage).join(", ") || undefined };
  },
});
