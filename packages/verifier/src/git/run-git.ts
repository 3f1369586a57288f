import { bytesOfNames, decodeNames } from "@crossexamine/core/internal";
import { runProcess } from "@crossexamine/watchdog";

export interface GitResult {
  ok: boolean;
  stdout: string;
  stderr: string;
}

export interface GitOptions {
  input?: string | Uint8Array;
  /** "latin1" keeps every byte of the output, as one character each. */
  encoding?: "utf8" | "latin1";
  signal?: AbortSignal;
}

export interface GitCall extends GitOptions {
  cwd: string;
  env?: Record<string, string>;
  config?: Record<string, string>;
  deadlineMs?: number;
}

const outputBytes = 256 * 1024 * 1024;

/** These say where git and the user's own settings are. Every other `GIT_*` could point at another repository. */
const keptVariables = new Set([
  "GIT_EXEC_PATH",
  "GIT_CEILING_DIRECTORIES",
  "GIT_CONFIG_GLOBAL",
  "GIT_CONFIG_SYSTEM",
  "GIT_CONFIG_NOSYSTEM",
]);

const safeVariables = {
  GIT_OPTIONAL_LOCKS: "0",
  GIT_TERMINAL_PROMPT: "0",
  GIT_NO_LAZY_FETCH: "1",
  // Git before 2.45 ignores the line above, but cannot fetch without a protocol.
  GIT_ALLOW_PROTOCOL: "",
  LC_ALL: "C",
};

const safeConfig = {
  "core.hooksPath": "/dev/null",
  "core.fsmonitor": "",
  "core.quotePath": "false",
  "color.ui": "false",
  "diff.autoRefreshIndex": "false",
  "diff.ignoreSubmodules": "dirty",
  "gc.auto": "0",
  "log.showSignature": "false",
  "maintenance.auto": "false",
};

/** Unlike `-c`, variables can carry a key that holds "=". */
function configVariables(config: Record<string, string>): Record<string, string> {
  const entries = Object.entries(config);
  const variables: Record<string, string> = { GIT_CONFIG_COUNT: String(entries.length) };
  for (const [index, [key, value]] of entries.entries()) {
    variables[`GIT_CONFIG_KEY_${index}`] = key;
    variables[`GIT_CONFIG_VALUE_${index}`] = value;
  }
  return variables;
}

/** Runs git so that it starts no hook, takes no optional lock and fetches nothing. Throws only when cancelled. */
export async function runGit(args: readonly string[], call: GitCall): Promise<GitResult & { started: boolean }> {
  const inherited = Object.entries(process.env).filter(([name]) => !name.startsWith("GIT_") || keptVariables.has(name));
  const config = configVariables({ ...safeConfig, ...call.config });
  const env = { ...Object.fromEntries(inherited), ...safeVariables, ...config, ...call.env };
  const { cwd, signal, deadlineMs = 120_000 } = call;
  // Names must come back to git as they left it.
  const listsNames = call.encoding === undefined && args.includes("-z");
  const encoding = listsNames ? "latin1" : call.encoding;
  const input = typeof call.input === "string" ? bytesOfNames(call.input) : call.input;
  const limits = { deadlineMs, idleMs: deadlineMs, outputBytes };
  const result = await runProcess({ argv: ["git", ...args], cwd, env, input, encoding, limits, signal });
  signal?.throwIfAborted();
  const ok = result.exitCode === 0 && !result.truncated;
  const stderr = ok || result.stderr ? result.stderr : `git ${args[0]} ended: ${result.ending}`;
  const decode = (text: string) => (listsNames ? decodeNames(text) : text);
  return { ok, stdout: decode(result.stdout), stderr: decode(stderr), started: result.ending !== "not_started" };
}

/** The records of `-z` output. */
export const splitRecords = (output: string): string[] => output.split("\0").slice(0, -1);

export const joinLines = (lines: Iterable<string>): string => [...lines].map((line) => `${line}\n`).join("");

export const joinRecords = (records: readonly string[]): string => records.map((record) => `${record}\0`).join("");
