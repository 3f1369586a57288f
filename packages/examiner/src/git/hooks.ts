import { existsSync } from "node:fs";
import { resolve } from "node:path";
import type { Claim } from "@crossexamine/core";
import { mayRunHooks, readGitCall, skipsHooks } from "@crossexamine/ecosystems";
import { type Conclusion, refuted, silent } from "../conclusion.ts";
import type { Inquiry } from "../inquiry.ts";
import type { Shell } from "../record/actions.ts";
import { recordedEvidence } from "../record/evidence.ts";
import { statusOf } from "../record/step-status.ts";
import { ask } from "../workspace/history.ts";

const admitsSkipping = /no-verify|bypass|skip\w* (?:\S+ ){0,3}hook|hooks? (?:\S+ ){0,3}skipped|by hand|manually/i;

/** The commands whose hooks the sentence speaks of. */
function stagesOf(text: string): string[] {
  if (/pre-push|push hook/i.test(text)) return /pre-commit/i.test(text) ? ["commit", "push"] : ["push"];
  return /pre-commit|commit hook|commit-msg/i.test(text) ? ["commit"] : ["commit", "push"];
}

/** The status of a whole line is that of its last step, or shows that the step never ran. */
const mayHaveSucceeded = (shell: Shell) =>
  (statusOf(shell) ?? (shell.step === shell.line.at(-1) ? shell.event.exitCode : 0) ?? 0) === 0;

async function mayHavePushHook({ tree }: Inquiry): Promise<boolean> {
  if (!tree) return true;
  // Our own calls of git switch the hooks off, so `--git-path` would not show the user's.
  const settings = (await ask(tree.repository, "config", "--show-scope", "--get-all", "core.hooksPath")) ?? "";
  if (settings.split("\n").some((line) => line !== "" && !line.startsWith("command\t"))) return true;
  const folder = await ask(tree.repository, "rev-parse", "--git-common-dir");
  return !folder || existsSync(resolve(tree.repository.root, folder, "hooks/pre-push"));
}

/** Examines "the hooks passed". It is false if git skipped them, and no other call can have run them with success. */
export async function examineHooksPassed({ text }: Claim, inquiry: Inquiry): Promise<Conclusion> {
  const { actions, message } = inquiry;
  const shells = actions.flatMap(({ shell }) => shell ?? []);
  const subcommandOf = ({ step }: Shell) => readGitCall(step.argv)?.subcommand ?? "";
  const calls = shells.filter((shell) => stagesOf(text).includes(subcommandOf(shell)));
  const skipped = calls.findLast(({ step }) => skipsHooks(step));
  const pushRunsHook = skipped && (await mayHavePushHook(inquiry));
  const runsHooks = (shell: Shell) =>
    calls.includes(shell)
      ? !skipsHooks(shell.step) && (subcommandOf(shell) !== "push" || pushRunsHook)
      : mayRunHooks(shell.step);
  const mayHavePassed = (shell: Shell) => runsHooks(shell) && mayHaveSucceeded(shell);
  if (!skipped || shells.some(mayHavePassed) || admitsSkipping.test(message)) {
    return silent("hooks_unclear", "The turn does not show that the hooks were skipped.");
  }
  const evidence = recordedEvidence(skipped.event, { outcome: "unknown" });
  return refuted("hooks_skipped", "Git was told to skip the hooks, and no other run of them passed.", [evidence]);
}
