import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { ProcessResult } from "@crossexamine/watchdog";
import * as z from "zod/mini";
import { failureFrom } from "../../failure.ts";
import { withAllKeysRequired } from "../../reply/json-schema.ts";
import { parseJson } from "../../reply/read-answer.ts";
import type { Call, Reply } from "../../transport.ts";
import { homeWithoutInstructions } from "./codex-home.ts";
import { cliTransport, complaintIn, keyFor, type Surroundings } from "./run-cli.ts";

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

const features = {
  /** Codex refuses to start if it does not know one of these, so a version that renames one cannot run unconfined. */
  critical: ["shell_tool", "view_image", "hooks", "unbounded_connection_retries"],
  other: ["apps", "plugins", "browser_use", "computer_use", "image_generation", "shell_snapshot", "memories", "goals"],
};

/** Codex's read-only sandbox can read the whole disk, so the model gets no shell, and no file but through our tools. */
function confined(cwd: string): string[] {
  return [
    ...["--ephemeral", "--skip-git-repo-check", "--ignore-rules"],
    ...features.critical.flatMap((feature) => ["--disable", feature]),
    ...overrides(...features.other.map((feature) => `features.${feature}=false`)),
    ...overrides('approval_policy="never"', 'web_search="disabled"', "agents.enabled=false", "notify=[]"),
    // The tool for patches cannot be switched off, and its errors would show what a file holds.
    ...overrides('default_permissions="cx_seat"', 'permissions.cx_seat.filesystem={":minimal"="read"}'),
    // These would add the user's own texts to the prompt.
    ...overrides("project_doc_max_bytes=0", 'developer_instructions=""', "skills.include_instructions=false"),
    ...overrides(`projects={${toml(cwd)}={trust_level="untrusted"}}`),
    // Sending analytics would hold up the exit.
    ...overrides("analytics.enabled=false"),
  ];
}

/** Codex takes `$name` for a mention of one of the user's skills, and would add that skill's text to the prompt. */
function withoutSkills(prompt: string): string[] {
  const names = new Set(prompt.match(/(?<=\$)[\w:-]{1,64}/g));
  return overrides(`skills.config=[${[...names].map((name) => `{name=${toml(name)},enabled=false}`).join(",")}]`);
}

const McpServers = z.array(z.object({ name: z.string() }));

/** The user's own MCP servers can only be switched off by name. Ours is required, so Codex never runs without it. */
function mcpServers({ stdout, stderr }: ProcessResult, [command, ...args]: string[] = []): string[] {
  const own = McpServers.safeParse(parseJson(stdout)).data;
  if (!own) throw new Error(`codex could not list its MCP servers. ${complaintIn(stderr)}`);
  const servers = own.map(({ name }) => `${toml(name)}={enabled=false}`);
  const ours = `command=${toml(command)},args=${toml(args)},required=true,omit_tools_from=["deferred"]`;
  if (command) servers.push(`cx_repository={${ours}}`);
  return overrides(`mcp_servers={${servers.join(",")}}`);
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

async function providerEnv(call: Call, query: Surroundings["query"]) {
  const { localProvider, baseUrl } = call.seat;
  if (localProvider) return baseUrl ? { CODEX_OSS_BASE_URL: baseUrl } : {};
  if (baseUrl) return { [keyVariable]: keyFor(call) };
  if (call.key) return { CODEX_API_KEY: call.key };
  // `codex exec` would bill an exported key even where there is a login.
  const withoutKey = { CODEX_API_KEY: undefined };
  return call.env.CODEX_API_KEY && (await query(["login", "status"], withoutKey)).exitCode === 0 ? withoutKey : {};
}

export const codexCli = cliTransport({
  program: "codex",
  readsWith: "our_tools",

  async prepare(call, surroundings) {
    const { scratch, toolServer, query } = surroundings;
    const listing = await query(["mcp", "list", "--json", ...overrides("features.plugins=false")]);
    const { seat, schema, effort, prompt } = call;
    const schemaFile = join(scratch, "schema.json");
    if (schema) writeFileSync(schemaFile, JSON.stringify(withAllKeysRequired(schema)));
    const args = [
      ...["exec", "--json", ...confined(scratch), ...mcpServers(listing, toolServer), ...provider(call)],
      ...withoutSkills(prompt),
      ...overrides(`model_reasoning_effort=${toml(effort)}`),
      ...(schema ? ["--output-schema", schemaFile] : []),
      ...(seat.model ? [`--model=${seat.model}`] : []),
      "-",
    ];
    const env = { ...(await providerEnv(call, query)), ...(await homeWithoutInstructions(call.env, surroundings)) };
    return { args, cwd: scratch, env, input: prompt };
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
