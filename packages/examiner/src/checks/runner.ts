import { type CommandCheck, type KnownRuling, type RunEvidence, ruling } from "@crossexamine/core";
import type { Sandbox, Snapshot, VerifyRequest } from "@crossexamine/verifier";
import { runAndReport } from "@crossexamine/verifier/internal";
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

/** All that a run of the check needs but the snapshot; or the conclusion to give if it may not be run. */
export async function prepareRun(
  wanted: CommandCheck,
  inquiry: LiveInquiry,
): Promise<Omit<VerifyRequest, "snapshot"> | Conclusion> {
  const { tree, signal, onProgress } = inquiry;
  const check = withProjectProgram(wanted, tree.repository.root);
  const declined = tree.declineRun?.(check);
  // The caller may have a code of its own, which is passed on as it is.
  if (declined) return conclusionFrom(declined as KnownRuling, []);
  const sandbox = await openSandbox(inquiry);
  return "verdict" in sandbox ? sandbox : { check, sandbox, signal, onProgress, ...tree.run };
}

/** A way to run one check, which adds each run to `made`; or the conclusion to give if it may not be run. */
export async function openRunner(
  wanted: CommandCheck,
  inquiry: LiveInquiry,
  made: RunEvidence[],
): Promise<Run | Conclusion> {
  const settings = await prepareRun(wanted, inquiry);
  if ("verdict" in settings) return settings;
  return async (role, snapshot) => {
    const evidence = await runAndReport({ ...settings, role, snapshot });
    made.push(evidence);
    return evidence;
  };
}
