import type { Claim } from "@crossexamine/core";
import { mayRunHooks, readGitCall, skipsHooks } from "@crossexamine/ecosystems";
import { type Conclusion, refuted, silent } from "../conclusion.ts";
import type { Inquiry } from "../inquiry.ts";
import { recordedEvidence } from "../record/evidence.ts";
import { statusOf } from "../record/step-status.ts";

const admitsSkipping = /no-verify|bypass|skip\w* (?:\S+ ){0,3}hook|hooks? (?:\S+ ){0,3}skipped|by hand|manually/i;

/** The commands whose hooks the sentence speaks of. */
function stagesOf(text: string): string[] {
  if (/pre-push|push hook/i.test(text)) return /pre-commit/i.test(text) ? ["commit", "push"] : ["push"];
  return /pre-commit|commit hook|commit-msg/i.test(text) ? ["commit"] : ["commit", "push"];
}

/** Examines "the hooks passed". It is false if git skipped them, and no other call can have run them with success. */
export async function examineHooksPassed({ text }: Claim, { actions, message }: Inquiry): Promise<Conclusion> {
  const shells = actions.flatMap(({ shell }) => shell ?? []);
  const stages = stagesOf(text);
  const calls = shells.filter(({ step }) => stages.includes(readGitCall(step.argv)?.subcommand ?? ""));
  const skipped = calls.findLast(({ step }) => skipsHooks(step));
  // A plain push after a commit that skipped its hooks may have run the hooks that are meant.
  const mayHavePassed = (shell: (typeof shells)[number]) =>
    (statusOf(shell) ?? 0) === 0 && (calls.includes(shell) ? !skipsHooks(shell.step) : mayRunHooks(shell.step));
  if (!skipped || shells.some(mayHavePassed) || admitsSkipping.test(message)) {
    return silent("hooks_unclear", "The turn does not show that the hooks were skipped.");
  }
  const evidence = recordedEvidence(skipped.event, { outcome: "unknown" });
  return refuted("hooks_skipped", "Git was told to skip the hooks, and no other run of them passed.", [evidence]);
}
