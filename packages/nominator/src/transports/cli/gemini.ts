import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod/mini";
import { failureFrom } from "../../failure.ts";
import { parseJson } from "../../reply/read-answer.ts";
import { type Call, type Effort, type Reply, stoppedShort } from "../../transport.ts";
import { makeGeminiHome } from "./gemini-home.ts";
import { cliTransport, keyFor } from "./run-cli.ts";

const count = z._default(z.number(), 0);
const ModelStats = z.object({ tokens: z.object({ prompt: count, candidates: count, thoughts: count }) });
const Output = z.object({
  response: z.optional(z.string()),
  error: z.optional(z.object({ message: z.string(), code: z.optional(z.unknown()) })),
  stats: z.optional(z.object({ models: z.record(z.string(), ModelStats) })),
});

const thinkingBudgets: Record<Effort, number> = { low: 1024, medium: 8192, high: 24_576 };

/** Each generation of models has its own setting, and inherits it from one of these aliases. */
const thinking = (effort: Effort) =>
  Object.entries({
    "chat-base-2.5": { thinkingBudget: thinkingBudgets[effort] },
    "chat-base-3": { thinkingLevel: effort.toUpperCase() },
  }).map(([model, thinkingConfig]) => ({
    match: { model },
    modelConfig: { generateContentConfig: { thinkingConfig } },
  }));

/** Gemini CLI has no flags for these. Its plan mode is not read-only: the model can leave it unasked. */
function settingsFor(call: Call, withTools: boolean): object {
  return {
    hooksConfig: { enabled: false },
    tools: { core: withTools ? ["read_file", "list_directory", "glob", "grep_search"] : [] },
    general: { maxAttempts: 2, plan: { enabled: false } },
    experimental: { enableAgents: false },
    skills: { enabled: false },
    // Otherwise it would look for instruction files in the folders above the copy.
    context: { memoryBoundaryMarkers: [] },

    modelConfigs: { customOverrides: thinking(call.effort) },
    ...(keyFor(call) && { security: { auth: { selectedType: "gemini-api-key" } } }),
  };
}

function closingNote(prompt: string, repository: string | undefined): string {
  const notes = ["Give only the answer."];
  if (repository) notes.push(`The repository is in ${repository}.`);
  if (prompt.includes("@")) notes.push("The backslash before each at sign above is no part of the text.");
  return notes.join(" ");
}

/** The document is printed with indentation, after any amount of logging. */
function closingDocument(stream: string): z.infer<typeof Output> | undefined {
  const start = `\n${stream}`.lastIndexOf("\n{\n");
  const end = stream.lastIndexOf("\n}");
  return start < 0 ? undefined : Output.safeParse(parseJson(stream.slice(start, end + 2))).data;
}

const logFileIn = (scratch: string) => join(scratch, "telemetry.log");

/** Only its telemetry, which goes to a file here, says why the model stopped. */
function wasCutOff(log: string): boolean {
  const reasons = existsSync(log) ? readFileSync(log, "utf8").match(/"finish_reasons": \[[^\]]{0,200}\]/g) : null;
  return reasons?.at(-1)?.includes('"length"') ?? false;
}

export const geminiCli = cliTransport({
  program: "gemini",
  readsWith: "its_tools",

  prepare(call, { scratch, repository }) {
    const { seat, prompt } = call;
    const key = keyFor(call);
    // The model can read the working folder, so the home with the login lies beside it.
    const [cwd, home] = [join(scratch, "work"), join(scratch, "home")];
    makeGeminiHome(home, call.env);
    mkdirSync(join(cwd, ".gemini"), { recursive: true });
    writeFileSync(join(cwd, ".gemini", "settings.json"), JSON.stringify(settingsFor(call, repository !== undefined)));
    return {
      args: [
        ...["-o", "json", "-e", "none", "--allowed-mcp-server-names", "none", "--approval-mode", "default"],
        ...(repository ? ["--include-directories", repository] : []),
        ...(seat.model ? [`--model=${seat.model}`] : []),
        ...["-p", closingNote(prompt, repository)],
      ],
      // It must not start in the repository, because trusting that folder would run the repository's hooks.
      cwd,
      env: {
        GEMINI_CLI_HOME: home,
        // An editor's terminal sets this, and it would open the real checkout, with its ignored files, to the model.
        GEMINI_CLI_IDE_WORKSPACE_PATH: undefined,
        GEMINI_SYSTEM_MD: undefined,
        GEMINI_TELEMETRY_ENABLED: "true",
        GEMINI_TELEMETRY_TARGET: "local",
        GEMINI_TELEMETRY_LOG_PROMPTS: "false",
        GEMINI_TELEMETRY_OUTFILE: logFileIn(scratch),
        GEMINI_CLI_TRUST_WORKSPACE: "true",
        GEMINI_CLI_NO_RELAUNCH: "true",
        // Gemini CLI writes error reports that hold the prompt, so they go to the scratch folder.
        TMPDIR: scratch,
        ...(seat.baseUrl && { GOOGLE_GEMINI_BASE_URL: seat.baseUrl }),
        ...(key && { GEMINI_API_KEY: key }),
      },
      // An `@path` would pull that file in, and a leading slash would be taken for a command.
      input: prompt.replace(/(?<!\\)@/g, "\\@").replace(/^\//, "Task:\n/"),
    };
  },

  read({ stdout, stderr }, scratch): Reply | undefined {
    const { response, error, stats } = closingDocument(stdout) ?? closingDocument(stderr) ?? {};
    const used = Object.entries(stats?.models ?? {});
    const tokens = {
      input: used.reduce((sum, [, model]) => sum + model.tokens.prompt, 0),
      output: used.reduce((sum, [, model]) => sum + model.tokens.candidates + model.tokens.thoughts, 0),
    };
    if (error) {
      const status = typeof error.code === "number" && error.code >= 400 ? error.code : undefined;
      return { type: "failure", failure: failureFrom(error.message, { status }), tokens };
    }
    if (wasCutOff(logFileIn(scratch))) return { ...stoppedShort.truncated, tokens };
    // If no model is named, Gemini CLI first has a small model choose one.
    return response === undefined ? undefined : { type: "answer", text: response, tokens, model: used.at(-1)?.[0] };
  },
});
