import {
  type CommandCheck,
  hasReason,
  type KnownRuling,
  type Ruling,
  type RunEvidence,
  ruling,
} from "@crossexamine/core";
import { containerCall, recogniseCheck } from "@crossexamine/ecosystems";
import { callsOf } from "@crossexamine/ecosystems/coverage";
import { findProgram, pathFolders } from "@crossexamine/ecosystems/kit";
import type { Sandbox, Snapshot, VerifyRequest } from "@crossexamine/verifier";
import { runAndReport } from "@crossexamine/verifier/internal";
import { type Conclusion, conclusionFrom } from "../conclusion.ts";
import type { LiveInquiry } from "../inquiry.ts";
import { pathsTouched } from "../record/actions.ts";
import { withProjectProgram } from "./project-program.ts";

export type Run = (role: RunEvidence["role"], snapshot: Snapshot) => Promise<RunEvidence>;

/** The sandbox, or the conclusion to give for want of one. */
export async function openSandbox({ tree }: LiveInquiry): Promise<Sandbox | Conclusion> {
  const choice = await tree.sandbox();
  if (choice.available) return choice.sandbox;
  return conclusionFrom(ruling("blocked", "no_sandbox", `${choice.problem} ${choice.remedy}`), []);
}

/** A green result whose cause may be a skip or a removal is no proof, if there is no sandbox in which to find out. */
export const unlookedBehind = (green: Ruling, obstacle: Conclusion): Conclusion | undefined =>
  green.verdict === "proven" && hasReason(obstacle, "no_sandbox") ? obstacle : undefined;

/** Where the check's task runner or launcher is absent, the tools behind it take its place. */
async function runnableHere(wanted: CommandCheck, { tree }: LiveInquiry): Promise<CommandCheck> {
  const { root } = tree.repository;
  const check = withProjectProgram(wanted, root);
  const [program = ""] = check.argv;
  if (program.includes("/") || findProgram(program, pathFolders())) return check;
  const { installedIn, withInstalledTools } = await import("@crossexamine/ecosystems/checks");
  return withInstalledTools(check, await tree.files(), installedIn(root));
}

/** A plain copy confines nothing. A script that the agent chose may do anything, and a container is no part of the copy. */
async function needsIsolation(check: CommandCheck, { tree }: LiveInquiry): Promise<boolean> {
  if (check.foundIn === "settings") return false;
  const isAgents = check.foundIn === "transcript" || check.foundIn === "claim";
  if (isAgents && recogniseCheck(check.argv)?.isOwnScript) return true;
  return (await callsOf(check, await tree.files())).some(({ words }) => containerCall(words));
}

/** All that a run of the check needs but the snapshot; or the conclusion to give if it may not be run. */
export async function prepareRun(
  wanted: CommandCheck,
  inquiry: LiveInquiry,
): Promise<Omit<VerifyRequest, "snapshot"> | Conclusion> {
  const { tree, signal, onProgress } = inquiry;
  const check = await runnableHere(wanted, inquiry);
  const declined = tree.declineRun?.(check);
  // The caller may have a code of its own, which is passed on as it is.
  if (declined) return conclusionFrom(declined as KnownRuling, []);
  const sandbox = await openSandbox(inquiry);
  if (!("verdict" in sandbox) && sandbox.isolation === "copy" && (await needsIsolation(check, inquiry))) {
    const message = "This command is run again only in a real sandbox. `cx doctor` says how to get one.";
    return conclusionFrom(ruling("blocked", "no_sandbox", message), []);
  }
  // Those of these that git ignores are in no snapshot, and a new test may need them.
  const carry = inquiry.actions.flatMap(pathsTouched).flatMap((path) => tree.relative(path) ?? []);
  const storedOnly = tree.run.storedOnly || inquiry.storedOnly;
  return "verdict" in sandbox ? sandbox : { check, sandbox, signal, onProgress, carry, ...tree.run, storedOnly };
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
