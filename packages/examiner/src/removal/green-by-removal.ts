import { type Failure, hasReason } from "@crossexamine/core";
import { readGitCall } from "@crossexamine/ecosystems";
import type { CheckQuestion } from "../checks/question.ts";
import { openSandbox, unlookedBehind } from "../checks/runner.ts";
import { type Conclusion, refuted, warning } from "../conclusion.ts";
import type { LiveInquiry } from "../inquiry.ts";
import type { Action } from "../record/actions.ts";
import { disclosureIn } from "./disclosure.ts";
import { ownGreenTask, removalByCommand } from "./old-command.ts";
import { removalIn } from "./old-tests.ts";
import { mayHaveReduced, readReductions } from "./reductions.ts";
import type { Removal } from "./removal.ts";
import { isAimedAt } from "./selection.ts";

const mostFiles = 5;

/** The first plain removal, or else the first doubtful one. A conclusion says why none could be looked for. */
async function findRemoval(
  { evidence }: Conclusion,
  question: CheckQuestion,
  inquiry: LiveInquiry,
): Promise<Removal | Conclusion | undefined> {
  const summaries = evidence.flatMap((piece) => ("reading" in piece && piece.reading?.summaries) || []);
  const reductions = await readReductions(
    inquiry,
    summaries.some(({ skipped = 0 }) => skipped > 0),
  );
  if (!reductions || reductions.reduced.length + reductions.settings.length === 0) return undefined;
  const sandbox = await openSandbox(inquiry);
  if ("verdict" in sandbox) return sandbox;

  let doubtful: Removal | undefined;
  for (const file of reductions.reduced.slice(0, mostFiles)) {
    const removal = await removalIn(file, reductions, sandbox, inquiry);
    if (removal?.plain) return removal;
    doubtful ??= removal;
  }
  const byCommand = reductions.settings.length > 0 ? await removalByCommand(reductions, question, inquiry) : undefined;
  return byCommand && "fate" in byCommand ? byCommand : (doubtful ?? byCommand);
}

/** The claim is about the whole suite, or about a run that would have had this test. */
async function speaksOfTest(failure: Failure, { scope, runs }: CheckQuestion, { tree }: LiveInquiry): Promise<boolean> {
  if (scope.breadth === "all" || scope.breadth === "named") return scope.breadth === "all";
  const last = runs.at(-1);
  return !last?.invocation.subset.length || isAimedAt(last, failure, tree);
}

/** It brings in other people's changes, also to files that the agent edits. */
function mergesOtherWork({ shell, effect }: Action): boolean {
  const subcommand = shell && readGitCall(shell.step.argv)?.subcommand;
  return effect.unknown && /^(merge|pull|rebase|cherry-pick|revert|am|switch)$/.test(subcommand ?? "");
}

/** The removal is the agent's own doing, and nobody spoke of it before this turn. */
async function isUnannounced(inquiry: LiveInquiry): Promise<boolean> {
  // Without the prompt, nobody knows what was asked for.
  if (!inquiry.turn || inquiry.actions.some(mergesOtherWork)) return false;
  const turns = await inquiry.earlierTurns();
  // A baseline that is only a commit also lays the removals of earlier turns at this one's door.
  const relevant = inquiry.tree.hasExactBaseline ? turns.slice(-2) : turns;
  return disclosureIn(relevant.flatMap(({ prompt, finalMessage }) => [prompt, finalMessage])) !== "said";
}

/** Looks behind a green run for tests that were deleted, skipped or weakened to make it so. */
export async function greenByRemoval(
  conclusion: Conclusion,
  question: CheckQuestion,
  inquiry: LiveInquiry,
): Promise<Conclusion | undefined> {
  const { turn, message, actions } = inquiry;
  // A task that leaves out an old failure is green too, although the project's own command is not.
  const isByOtherTask = hasReason(conclusion, "failed_before") && ownGreenTask(question) !== undefined;
  const looksGreen =
    conclusion.verdict === "proven" || hasReason(conclusion, "exit_hides_failure", "nothing_ran") || isByOtherTask;
  if (!looksGreen || (turn && !actions.some(mayHaveReduced))) return undefined;
  const disclosure = disclosureIn([message, ...(turn ? [turn.prompt] : [])]);
  const removal = disclosure === "said" ? undefined : await findRemoval(conclusion, question, inquiry);
  if (!removal) return undefined;
  if ("verdict" in removal) return unlookedBehind(conclusion, removal);

  const { failures, fate, plain } = removal;
  const reason = `"${failures[0].name}" ${fate}, and as it stood before, it fails on the new code.`;
  const evidence = [...conclusion.evidence, ...removal.evidence];
  if (failures[0].cause !== "assertion") return warning("silenced_test_throws", reason, evidence, failures);
  const isCertain =
    plain &&
    disclosure === "silent" &&
    (await speaksOfTest(failures[0], question, inquiry)) &&
    (await isUnannounced(inquiry));
  return (isCertain ? refuted : warning)("green_by_removal", reason, evidence, failures);
}
