import { stripVTControlCharacters } from "node:util";
import type { Environment } from "@crossexamine/seats";
import { findProgram } from "@crossexamine/seats/internal";
import { type ProcessResult, runProcess, withTempDir } from "@crossexamine/watchdog";
import { failureFrom } from "../../failure.ts";
import { type Call, failed, type Reply, type Transport } from "../../transport.ts";
import { withToolServer } from "./tool-server.ts";

export interface Surroundings {
  /** An empty folder for this one run. */
  scratch: string;
  /** For a CLI that reads with its own tools: the folder that it may read, if the task needs one. */
  repository?: string;
  /** For a CLI that reads with our tools: the command of their MCP server, if the task needs them. */
  toolServer?: string[];
  /** Runs the CLI in the scratch folder, to ask it about itself. */
  query(args: string[], env?: Environment): Promise<ProcessResult>;
}

export interface Invocation {
  args: string[];
  cwd: string;
  /** Changes to the user's environment, which the CLI needs for its login and proxies. */
  env: Environment;
  input: string;
}

export interface AgentCli {
  program: string;
  /** A CLI reads with its own tools only if those can be kept inside one folder. */
  readsWith: "its_tools" | "our_tools";
  prepare(call: Call, surroundings: Surroundings): Invocation | Promise<Invocation>;
  /** Undefined if the output has neither an answer nor an error in the CLI's own form. */
  read(result: ProcessResult, scratch: string): Reply | undefined;
}

/** The call's signal carries its deadline, and these CLIs are silent while they work. */
const limits = { deadlineMs: Number.POSITIVE_INFINITY, idleMs: Number.POSITIVE_INFINITY, outputBytes: 8 * 1024 * 1024 };

const noise = /^\s*(?:$|warning\b|at\s|ripgrep\b)/i;

/** With an address of its own and no key, a CLI must not send the user's login there. */
export const keyFor = ({ seat, key }: Call): string | undefined => key ?? (seat.baseUrl && "none");

export function complaintIn(stderr: string): string {
  const lines = stripVTControlCharacters(stderr).split("\n");
  return lines
    .filter((line) => !noise.test(line))
    .slice(0, 3)
    .join(" ");
}

function crash(program: string, { stderr, exitCode, ending }: ProcessResult): Reply {
  if (ending === "not_started" || exitCode === 127) return failed("missing", stderr);
  const how = exitCode === null ? ending : `exit ${exitCode}`;
  return {
    type: "failure",
    failure: failureFrom(`${program} ended (${how}) without an answer. ${complaintIn(stderr)}`),
  };
}

export const cliTransport =
  ({ program, readsWith, prepare, read }: AgentCli): Transport =>
  async (call) => {
    const path = findProgram(program, call.env);
    if (!path) return failed("missing", `${program} is not on PATH`);
    const run = ({ args, cwd, env, input }: Invocation) =>
      runProcess({
        argv: [path, ...args],
        cwd,
        env: { ...call.env, PWD: cwd, ...env },
        input,
        limits,
        signal: call.signal,
      });
    const ask = (reading: Pick<Surroundings, "repository" | "toolServer">) =>
      withTempDir(async (scratch) => {
        const query: Surroundings["query"] = (args, env = {}) => run({ args, cwd: scratch, env, input: "" });
        const result = await run(await prepare(call, { ...reading, scratch, query }));
        return (result.ending === "exited" && read(result, scratch)) || crash(program, result);
      });
    if (!call.folder) return ask({});
    if (readsWith === "its_tools") return ask({ repository: await call.folder() });
    return withToolServer(call, (toolServer) => ask({ toolServer }));
  };
