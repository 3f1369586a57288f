import assert from "node:assert/strict";
import type { Ecosystem } from "../contract/ecosystem.ts";
import { type Change, limiterFor } from "../reach/limit.ts";
import { readSteps } from "../shell/read-steps.ts";
import { projectOf, type Samples } from "./samples.ts";

const argvOf = (line: string) => readSteps(line)?.[0]?.argv ?? [];

async function reachedBy(files: Record<string, string>, changes: Change[], command: string) {
  const check = {
    type: "command" as const,
    kind: "test" as const,
    argv: argvOf(command),
    cwd: ".",
    foundIn: "ci" as const,
  };
  const found = { name: command, check, declaredIn: [], definedBy: [], rewrites: false };
  const limit = limiterFor(projectOf(files), changes);
  return (await limit({ ...found, reachedBy: changes.map(({ path }) => path) })).reached;
}

export async function limitsChecks(_: Ecosystem, { changes = [] }: Samples): Promise<void> {
  for (const { files, changed, command, limited } of changes) {
    const change: Change = { path: changed, status: "modified" };
    const reached = await reachedBy(files, [change], command);
    const argv = typeof reached === "object" ? reached.check.argv : reached;
    assert.deepEqual(argv, argvOf(limited), `\`${command}\` is not limited as given.`);
    const beside = await reachedBy({ ...files, "rates.dat": "" }, [change, { ...change, path: "rates.dat" }], command);
    assert.equal(beside, undefined, `\`${command}\` is limited although data has changed.`);
    // Half-written files are what a turn may leave behind.
    for (const [path, text] of Object.entries(files)) {
      await reachedBy({ ...files, [path]: text.slice(0, text.length / 2) }, [change], command);
    }
  }
}
