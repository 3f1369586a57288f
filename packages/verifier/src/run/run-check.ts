import { basename } from "node:path";
import { type CommandCheck, hasRemedy, maskSecrets, type Obstacle, type RunEvidence } from "@crossexamine/core";
import { messageOf, withRemedy } from "@crossexamine/core/internal";
import { isInstalledPackage, readOutput } from "@crossexamine/ecosystems";
import type { Carried } from "../snapshot/snapshot.ts";
import { valuesOf } from "./environment.ts";
import { digestOf } from "./files.ts";
import { fingerprintOf, gatherProvisions, type Run } from "./provisions.ts";
import { runInSandbox } from "./run-in-sandbox.ts";
import { loadResult, storeResult } from "./stored-results.ts";

export interface CheckRun extends Omit<Run, "argv" | "cwd"> {
  check: CommandCheck;
  role: RunEvidence["role"];
  deadlineMs: number;
  /** Whether an earlier result may stand in. It may unless this is false or the role is `repeat`. */
  reuse?: boolean;
  /** Lists in the evidence what the command changed in its copy. */
  recordChanges?: boolean;
  /** Empty files and dummy values take the place of these. See `findWithheld`. */
  standIns?: RunEvidence["standIns"];
  /** Ignored files to give to the run, by path from the root. One that may hold a secret stays out. */
  carry?: readonly string[];
}

const keptCharacters = { head: 4_000, tail: 12_000 };

/** How bundlers, Node, Python and compilers say that a module is not there. */
const unresolved = /failed to resolve|cannot find (?:module|package)|no module named|no required module/i;

/** A check that builds first names its output as it clears and writes it. */
const buildLog = /\d ?(?:[kKM]i?[bB]|B)\b|\b(?:[Cc]leaning|[Cc]reated)\b/;

export function excerpt(text: string): string {
  const { head, tail } = keptCharacters;
  if (text.length <= head + tail) return text;
  return `${text.slice(0, head)}\n[… ${text.length - head - tail} characters left out …]\n${text.slice(-tail)}`;
}

/** A failure that may come from withheld build output is not the code's. */
function withheldOutput(text: string, stale: Carried[]): Obstacle[] {
  // The stack frames of dependencies are full of `dist/` and `lib/`.
  const ownLines = text
    .split("\n")
    .filter((line) => !isInstalledPackage(line) && !line.includes("node:internal") && !buildLog.test(line));
  const isNamed = ({ path }: Carried) =>
    ownLines.some((line) => line.includes(`${basename(path)}/`) || line.includes(`/${path}`));
  const missed = stale.find(isNamed) ?? (unresolved.test(text) ? stale[0] : undefined);
  return missed ? [{ kind: "file", line: `${missed.path} was left out: it was not built from these sources.` }] : [];
}

async function runOrReuse(request: CheckRun): Promise<RunEvidence> {
  const { check, role, snapshot, sandbox, allowNetwork = false, passEnv = [] } = request;
  const { repository, tree } = snapshot;
  const run = { ...request, argv: check.argv, cwd: check.cwd, env: check.env };
  const provisions = await gatherProvisions(run);
  const setting = [sandbox.isolation, sandbox.identity, allowNetwork, fingerprintOf(provisions)];
  const key = digestOf([tree, check.argv, check.cwd, check.env ?? {}, setting]);
  const stored = request.reuse === false || role === "repeat" ? undefined : loadResult(repository, key);
  if (stored) return { ...stored, check, role, reused: true };

  const { ending, exitCode, durationMs, ...result } = await runInSandbox(run, provisions);
  const text = maskSecrets(result.output, Object.values(valuesOf(passEnv)));
  const reading = readOutput(text);
  if (exitCode !== 0) reading.obstacles.push(...withheldOutput(text, provisions.staleOutput));
  const { isolation } = sandbox;
  const evidence: RunEvidence = {
    type: "run",
    check,
    role,
    tree,
    isolation,
    ending,
    exitCode,
    reading,
    output: excerpt(text),
    durationMs,
    ...(result.network && { network: result.network }),
  };
  // What a failed run lacked may be there next time.
  const settled = ending === "exited" && (exitCode === 0 || reading.obstacles.length === 0);
  if (settled) await storeResult(repository, key, evidence);
  return evidence;
}

/** Runs one of the project's checks on a snapshot. If the run cannot be set up, its ending is `not_started`. */
export async function runCheck(request: CheckRun): Promise<RunEvidence> {
  try {
    return await runOrReuse(request);
  } catch (error) {
    const { check, role, snapshot, sandbox, signal } = request;
    return {
      type: "run",
      check,
      role,
      tree: snapshot.tree,
      isolation: sandbox.isolation,
      ending: signal?.aborted ? "cancelled" : "not_started",
      exitCode: null,
      reading: { summaries: [], failures: [], obstacles: [] },
      output: maskSecrets(hasRemedy(error) ? withRemedy(error) : messageOf(error)),
      durationMs: 0,
    };
  }
}
