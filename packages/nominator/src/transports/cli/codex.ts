import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { ProcessResult } from "@crossexamine/watchdog";
import * as z from "zod/mini";
import { failureFrom } from "../../failure.ts";
import { withAllKeysRequired } from "../../reply/json-schema.ts";
import { parseJson } from "../../reply/read-answer.ts";
import type { Call, Reply } from "../../transport.ts";
import { cliTransport, complaintIn, keyFor } from "./run-cli.ts";

/** Events of type `error` are left out: many are only warnings, and a real failure ends in `turn.failed`. */
const Event = z.discriminatedUnion("type", [
  z.object({
    type: z.literal("item.completed"),
    item: z.object({ type: z.literal("agent_message"), text: z.string() }),
  }),
  z.object({ type: z.literal("turn.failed"), error: z.object({ message: z.string() }) }),
  z.object({
    type: z.literal("turn.completed"),
    usage: z.optional(z.object({ input_tokens: z.number(), output_tokens: z.number() })),
  }),
]);

const keyVariable = "CROSSEXAMINE_SEAT_KEY";
const httpStatus = /\bstatus:? (\d{3})\b/;

/** A JSON string is a TOML string too. */
const toml = JSON.stringify;
const overrides = (...settings: string[]) => settings.flatMap((setting) => ["-c", setting]);

/** The sandbox binds only the shell, so whatever else can act is switched off. */
const otherTools = ["apps", "plugins", "multi_agent", "browser_use", "computer_use", "image_generation"];

function readOnly(cwd: string, withShell: boolean): string[] {
  const features = [...otherTools, "shell_snapshot", ...(withShell ? [] : ["shell_tool", "view_image"])];
  return [
    ...["-s", "read-only", "--ephemeral", "--skip-git-repo-check", "--ignore-rules"],
    ...["--disable", "hooks", "--disable", "unbounded_connection_retries"],
    ...overrides('approval_policy="never"', "project_doc_max_bytes=0", 'web_search="disabled"', "notify=[]"),
    ...overrides(`projects={${toml(cwd)}={trust_level="untrusted"}}`),
    // Sending analytics would hold up the exit.
    ...overrides("analytics.enabled=false"),
    // Keeps keys out of the shell that the model can run.
    ...overrides('shell_environment_policy.inherit="core"', "allow_login_shell=false"),
    ...overrides(...features.map((feature) => `features.${feature}=false`)),
  ];
}

const McpServers = z.array(z.object({ name: z.string() }));

/** The user's own MCP servers run outside the sandbox, and can only be switched off by name. */
function withoutMcpServers({ stdout, stderr }: ProcessResult): string[] {
  const servers = McpServers.safeParse(parseJson(stdout)).data;
  if (!servers) throw new Error(`codex could not list its MCP servers. ${complaintIn(stderr)}`);
  return overrides(`mcp_servers={${servers.map(({ name }) => `${toml(name)}={enabled=false}`).join(",")}}`);
}

function provider({ seat: { localProvider, baseUrl } }: Call): string[] {
  if (localProvider) return ["--oss", "--local-provider", localProvider];
  if (!baseUrl) return [];
  const fields = [
    ...['name="seat"', `base_url=${toml(baseUrl)}`, 'wire_api="responses"', `env_key=${toml(keyVariable)}`],
    ...["request_max_retries=0", "stream_max_retries=0"],
  ];
  return overrides('model_provider="crossexamine"', `model_providers.crossexamine={${fields.join(",")}}`);
}

function providerEnv(call: Call) {
  const { localProvider, baseUrl } = call.seat;
  if (localProvider) return baseUrl ? { CODEX_OSS_BASE_URL: baseUrl } : {};
  if (baseUrl) return { [keyVariable]: keyFor(call) };
  return call.key ? { CODEX_API_KEY: call.key } : {};
}

export const codexCli = cliTransport({
  program: "codex",

  async prepare(call, { scratch, repository, query }) {
    const mcpServers = await query(["mcp", "list", "--json", ...overrides("features.plugins=false")]);
    const { seat, schema, effort, prompt } = call;
    const cwd = repository ?? scratch;
    const schemaFile = join(scratch, "schema.json");
    if (schema) writeFileSync(schemaFile, JSON.stringify(withAllKeysRequired(schema)));
    const args = [
      ...[
        "exec",
        "--json",
        ...readOnly(cwd, repository !== undefined),
        ...withoutMcpServers(mcpServers),
        ...provider(call),
      ],
      ...overrides(`model_reasoning_effort=${toml(effort)}`),
      ...(schema ? ["--output-schema", schemaFile] : []),
      ...(seat.model ? [`--model=${seat.model}`] : []),
      "-",
    ];
    return { args, cwd, env: providerEnv(call), input: prompt };
  },

  read({ stdout }): Reply | undefined {
    const events = stdout.split("\n").flatMap((line) => Event.safeParse(parseJson(line)).data ?? []);
    const ending = events.at(-1);
    if (ending?.type === "turn.failed") {
      const { message } = ending.error;
      return {
        type: "failure",
        failure: failureFrom(message, { status: Number(httpStatus.exec(message)?.[1]) || undefined }),
      };
    }
    if (ending?.type !== "turn.completed") return undefined;
    const text = events.findLast((event) => event.type === "item.completed")?.item.text ?? "";
    const { usage } = ending;
    return { type: "answer", text, tokens: usage && { input: usage.input_tokens, output: usage.output_tokens } };
  },
});
