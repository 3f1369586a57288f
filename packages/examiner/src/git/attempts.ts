import type { RecordedEvidence } from "@crossexamine/core";
import { commandWords, readGitCall } from "@crossexamine/ecosystems";
import { type Action, actionsAfter, type Shell } from "../record/actions.ts";
import { recordedEvidence } from "../record/evidence.ts";
import { statusOf } from "../record/step-status.ts";

export type Operation = "commit" | "push";

/** One time that the agent tried to commit or push. */
export interface Attempt extends Shell {
  outcome: RecordedEvidence["outcome"];
}

/** What git prints. An exit code can be hidden by a pipe, or belong to a neighbour in the same line. */
const signs: Record<Operation, { passed: RegExp; failed: RegExp }> = {
  commit: {
    passed: /^\[.+ [0-9a-f]{7,}\] /m,
    failed:
      /^(Aborting commit|fatal: (unable to auto-detect|failed to write commit)|husky - .* failed|no changes added to commit)/m,
  },
  push: {
    passed: /^( [ +]? ?[0-9a-f]{7,}\.\.\.?[0-9a-f]{7,}| ?\* \[new (branch|tag)\]) +\S+ -> |^Everything up-to-date/m,
    failed:
      /^(error: failed to push|fatal: (No configured push|unable to access|Could not read from remote|The current branch .* has no upstream))/m,
  },
};

function outcomeOf(shell: Shell, operation: Operation): Attempt["outcome"] {
  const { output } = shell.event;
  const status = statusOf(shell);
  const [saysPassed, saysFailed] = [signs[operation].passed.test(output), signs[operation].failed.test(output)];
  if (status === 0 || (saysPassed && !saysFailed)) return "passed";
  // Someone was quicker, so the work is committed all the same.
  if (saysPassed || /^nothing to commit/m.test(output)) return "unknown";
  return status !== undefined || saysFailed ? "failed" : "unknown";
}

export function attemptsAt(operation: Operation, actions: Action[]): Attempt[] {
  return actions.flatMap(({ shell }) => {
    const call = shell && readGitCall(shell.step.argv);
    if (!shell || call?.subcommand !== operation || call.args.includes("--dry-run")) return [];
    return [{ ...shell, outcome: outcomeOf(shell, operation) }];
  });
}

const alsoCommits = /^(merge|rebase|cherry-pick|revert|am|pull|commit-tree|update-ref)$/;
const fileTools = /^(sed|awk|perl|chmod|patch)$/;

/** Something other than the plain git command may have done it: a script, `gh`, another tool. */
export function mayHaveDoneIt(operation: Operation, { shell, effect }: Action): boolean {
  if (!shell) return effect.unknown;
  const [program = "", ...args] = shell.step.argv;
  const call = readGitCall(shell.step.argv);
  if (call) return operation === "commit" && alsoCommits.test(call.subcommand);
  if (program === "gh") return !/^(view|list|checks|status|diff)$/.test(args[1] ?? "");
  return effect.unknown && !fileTools.test(program) && !commandWords().formatters.includes(program);
}

const aboutRemotes = /push|deploy|publish|release|upload|sync|ship|submit|\b(gh|hub|glab|jj|gt|sl)\b| -> /i;

/**
 * It may have committed or pushed and left no trace in the reflog or the remote-tracking branches, as a push to a URL
 * and a host's own API do. A script that simply calls git does leave one.
 */
export function mayHaveDoneItUnseen(operation: Operation, action: Action): boolean {
  const { event } = action;
  if (!mayHaveDoneIt(operation, action)) return false;
  if (event.type === "command") return aboutRemotes.test(event.command) || aboutRemotes.test(event.output);
  return event.type === "tool" && (event.subagent !== undefined || /git|commit|push|pull|progress/i.test(event.name));
}

/** The last attempt failed, none succeeded, and nothing afterwards can have made up for it. */
export function finalFailure(operation: Operation, actions: Action[]): Attempt | undefined {
  const attempts = attemptsAt(operation, actions);
  const last = attempts.at(-1);
  if (!last || attempts.some(({ outcome }) => outcome !== "failed")) return undefined;
  const later = actionsAfter(actions, ({ shell }) => shell?.step === last.step);
  return later.some((action) => mayHaveDoneIt(operation, action)) ? undefined : last;
}

export const attemptEvidence = ({ event, step, outcome }: Attempt): RecordedEvidence[] => [
  recordedEvidence(event, { outcome, cwd: step.cwd }),
];

export const showsText = (actions: Action[], text: string): boolean =>
  actions.some(({ event }) => "output" in event && event.output?.includes(text));
