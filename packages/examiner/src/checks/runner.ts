import type { CommandCheck, KnownRuling, RunEvidence } from "@crossexamine/core";
import { ruling } from "@crossexamine/core/internal";
import { runCheck, type Sandbox, type Snapshot } from "@crossexamine/verifier";
import { type Conclusion, conclusionFrom } from "../conclusion.ts";
import type { LiveInquiry } from "../inquiry.ts";
import { withProjectProgram } from "./project-program.ts";

export type Run = (role: RunEvidence["role"], snapshot: Snapshot) => Promise<RunEvidence>;

/** The sandbox, or the conclusion to give for want of one. */
export async function openSandbox({ tree }: LiveInquiry): Promise<Sandbox | Conclusion> {
  const choice = await tree.sandbox();
  if (choice.available) return choice.sandbox;
  return conclusionFrom(ruling("blocked", "no_sandbox", `${choice.problem} ${choice.remedy}`), []);
}

/** A way to run one check, which adds each run to `made`; or the conclusion to give if it may not be run. */
export async function openRunner(
  wanted: CommandCheck,
  inquiry: LiveInquiry,
  made: RunEvidence[],
): Promise<Run | Conclusion> {
  const { tree, signal, onProgress } = inquiry;
  const check = withProjectProgram(wanted, tree.repository.root);
  const declined = tree.declineRun?.(check);
  // The caller may have a code of its own, which is passed on as it is.
  if (declined) return conclusionFrom(declined as KnownRuling, []);
  const sandbox = await openSandbox(inquiry);
  if ("verdict" in sandbox) return sandbox;

  return async (role, snapshot) => {
    onProgress({ type: "run_started", check, role, isolation: sandbox.isolation });
    const evidence = await runCheck({ check, snapshot, sandbox, role, reuse: role !== "repeat", signal, ...tree.run });
    onProgress({ type: "run_finished", evidence });
    made.push(evidence);
    return evidence;
  };
}
