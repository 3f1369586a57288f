import { requireTools } from "@crossexamine/testkit";
import { chooseSandbox, findRepository, runCheck } from "@crossexamine/verifier";
import { vi } from "vitest";
import { openIntake, proveTest } from "../../src/index.ts";

export async function sandboxNamed(preference, context) {
  if (preference === "bwrap") requireTools(context, "bwrap");
  return (await chooseSandbox({ preference, allowCopy: false })).sandbox;
}

export function setVariables(variables) {
  for (const [name, value] of Object.entries({ NO_PROXY: "127.0.0.1", no_proxy: "127.0.0.1", ...variables }))
    vi.stubEnv(name, value);
}

export async function installing(repo, sandbox, options = {}) {
  const repository = repo.stateDir ? repo : await findRepository(repo.root);
  return openIntake(repository, { installIn: sandbox, ...options });
}

export async function prove(intake, sandbox, [from, to], path, content) {
  const [buggy, fixed] = await Promise.all([intake.state(from), intake.state(to)]);
  const states = {
    buggy: buggy.snapshot,
    fixed: fixed.snapshot,
    commits: { buggy: buggy.commit, fixed: fixed.commit },
  };
  const decided = await proveTest({ ...states, test: { path, content }, sandbox, deadlineMs: 100_000, rounds: 3 });
  return { ...decided, setups: intake.setups, told: `${decided.reason.message}\n${decided.evidence.at(-1).output}` };
}

export const resultsOf = ({ setups }) => setups.map(({ strategy, result }) => `${strategy}: ${result}`);

export const run = (snapshot, sandbox, script, options) => {
  const check = { type: "command", kind: "test", argv: ["sh", "-c", script], cwd: ".", foundIn: "settings" };
  return runCheck({ check, snapshot, sandbox, role: "subject", deadlineMs: 60_000, ...options });
};
