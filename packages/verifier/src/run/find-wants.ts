import { basename, join } from "node:path";
import type { RunEvidence } from "@crossexamine/core";
import { isEnvFile } from "@crossexamine/core/internal";
import { textOf } from "@crossexamine/ecosystems/kit";
import { filesHolding } from "../snapshot/search.ts";
import { digestOf } from "./files.ts";
import { readEnvFile } from "./grants.ts";
import { gatherProvisions } from "./provisions.ts";
import { type Attempt, runBuilt } from "./run-built.ts";
import type { CheckRun } from "./run-check.ts";
import type { SandboxRun } from "./sandbox-run.ts";
import { findWithheld } from "./withheld.ts";

/** What a check was seen to ask for, of the things that a sandbox withholds. */
export interface Wants {
  /** The loopback ports that it called. */
  ports: number[];
  envFiles: string[];
  variables: string[];
  /** Other ignored files. */
  files: string[];
}

/** Each experiment is a run of the check. */
const mostExperiments = 12;
const mostDecoys = 64;
const firstOpenPort = 1024;
const loopbackPort = /(?:localhost|127\.0\.0\.1|::1\]?):(\d{2,5})\b|port["']?[ =:]{1,3}["']?(\d{2,5})\b/gi;

const portsIn = (text: string) =>
  [...text.matchAll(loopbackPort)].map(([, after, named]) => Number(after ?? named)).filter((port) => port < 65_536);

/** From the kernel's tables of sockets. Nothing is connected to. */
function listeningPorts(): number[] {
  const rows = ["tcp", "tcp6"].flatMap((table) => textOf(`/proc/net/${table}`)?.split("\n") ?? []);
  const listening = rows.map((row) => row.trim().split(/\s+/)).filter(([, , , state]) => state === "0A");
  return listening.map(([, address = ""]) => Number.parseInt(address.split(":")[1] ?? "", 16));
}

const isLoopback = (host: string) => ["localhost", "127.0.0.1", "[::1]", "::1"].includes(host);

/** Keeps nothing of a value but a loopback address, so that the check calls the port that it would call for the user. */
function dummyFor(name: string, value = ""): string {
  if (isLoopback(value) || (/PORT$/.test(name) && /^\d{1,5}$/.test(value))) return value;
  const url = URL.canParse(value) ? new URL(value) : undefined;
  if (!url || !isLoopback(url.hostname)) return "stand-in";
  return `${url.protocol}//${url.username ? "stand-in:stand-in@" : ""}${url.host}/stand-in`;
}

const dummiesFor = (variables: Record<string, string | undefined>, names = Object.keys(variables)) =>
  Object.fromEntries(names.map((name) => [name, dummyFor(name, variables[name])]));

const asEnvFile = (variables: Record<string, string>) =>
  Object.entries(variables)
    .map(([name, value]) => `${name}=${value}\n`)
    .join("");

const gistOf = ({ result, reading }: Attempt) =>
  digestOf([
    [result.exitCode, result.portsCalled?.toSorted(), Object.values(result.network ?? {}).map(Boolean)],
    reading.failures.map(({ name, message }) => [name, message]).sort(),
    reading.summaries.map(({ skipped }) => skipped ?? 0).sort(),
  ]);

/** Halves the suspects until those that matter are left. */
async function narrow(suspects: string[], matter: (some: string[]) => Promise<boolean>): Promise<string[]> {
  if (suspects.length === 0 || !(await matter(suspects))) return [];
  if (suspects.length === 1) return suspects;
  const half = Math.ceil(suspects.length / 2);
  const found = [...(await narrow(suspects.slice(0, half), matter)), ...(await narrow(suspects.slice(half), matter))];
  // They may matter only together.
  return found.length > 0 ? found : suspects;
}

/**
 * Finds by experiment why `seen`, a run of this check, failed or skipped tests. The check runs again with a dummy in
 * the place of each suspect, and with decoys on loopback ports. It gets nothing that the settings do not grant.
 */
export async function findWants(request: Omit<CheckRun, "role">, seen: RunEvidence): Promise<Wants> {
  const { check, snapshot, sandbox, passEnv = [] } = request;
  const withheld = await findWithheld(request);
  const dummyFile = (path: string) => asEnvFile(dummiesFor(readEnvFile(join(snapshot.repository.root, path))));
  const hiddenEnvFiles = withheld.files.filter(isEnvFile);
  const mentioned: string[] = [];
  for (const name of withheld.variables.filter((each) => each in process.env)) {
    if (seen.output.includes(name) || (await filesHolding(snapshot, name)).length > 0) mentioned.push(name);
  }
  const named = withheld.files.filter((path) => !isEnvFile(path) && seen.output.includes(basename(path)));

  const addresses = [
    seen.output,
    ...[...hiddenEnvFiles, ...(sandbox.grants?.envFiles ?? [])].map(dummyFile),
    asEnvFile(dummiesFor(process.env, [...mentioned, ...passEnv])),
  ];
  const candidates = new Set([...portsIn(addresses.join("\n")), ...(seen.network?.refused ? listeningPorts() : [])]);
  const decoyPorts = [...candidates].filter((port) => port >= firstOpenPort).slice(0, mostDecoys);
  if (decoyPorts.length + hiddenEnvFiles.length + mentioned.length + named.length === 0) {
    return { ports: [], envFiles: [], variables: [], files: [] };
  }

  async function runWith({ envFiles = [], variables = [], files = [] }: Partial<Wants>): Promise<Attempt> {
    const run: SandboxRun = {
      ...request,
      argv: check.argv,
      cwd: check.cwd,
      env: { ...dummiesFor(process.env, variables), ...check.env },
      files: Object.fromEntries(envFiles.map((path) => [path, dummyFile(path)])),
      standIns: { files, variables: [] },
      decoyPorts,
      withGit: true,
    };
    return runBuilt(run, await gatherProvisions(run));
  }
  const bare = await runWith({});
  let experiments = 0;
  const matters = async (given: Partial<Wants>) =>
    ++experiments <= mostExperiments && gistOf(await runWith(given)) !== gistOf(bare);

  const envFiles = await narrow(hiddenEnvFiles, (some) => matters({ envFiles: some }));
  const variables = await narrow(mentioned, (some) => matters({ variables: some }));
  const files = await narrow(named, (some) => matters({ files: some }));
  const { result } = envFiles.length + variables.length > 0 ? await runWith({ envFiles, variables }) : bare;
  return { ports: (result.portsCalled ?? []).sort((a, b) => a - b), envFiles, variables, files };
}
