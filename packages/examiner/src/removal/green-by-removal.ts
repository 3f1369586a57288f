import type { CheckQuestion } from "../checks/choose-check.ts";
import { openSandbox } from "../checks/runner.ts";
import { type Finding, refuted, warning } from "../finding.ts";
import type { LiveInquiry } from "../inquiry.ts";
import { disclosureIn } from "./disclosure.ts";
import { removalByCommand } from "./old-command.ts";
import { removalIn } from "./old-tests.ts";
import { mayHaveReduced, readReductions } from "./reductions.ts";
import type { Removal } from "./removal.ts";

const mostFiles = 5;

/** The first plain removal, or else the first doubtful one. */
async function findRemoval(inquiry: LiveInquiry): Promise<Removal | undefined> {
  const reductions = await readReductions(inquiry);
  if (!reductions || reductions.reduced.length + reductions.settings.length === 0) return undefined;
  const sandbox = await openSandbox(inquiry);
  if ("verdict" in sandbox) return undefined;

  let doubtful: Removal | undefined;
  for (const file of reductions.reduced.slice(0, mostFiles)) {
    const removal = await removalIn(file, reductions, sandbox, inquiry);
    if (removal?.plain) return removal;
    doubtful ??= removal;
  }
  return (reductions.settings.length > 0 ? await removalByCommand(reductions, inquiry) : undefined) ?? doubtful;
}

/** The claim is about the whole suite, and so about the tests that are gone from it. */
function speaksOfSuite({ scope, runs }: CheckQuestion): boolean {
  return scope.breadth === "all" || (scope.breadth !== "named" && !runs.at(-1)?.invocation.subset.length);
}

/** Looks behind a green run for tests that were deleted, skipped or weakened to make it so. */
export async function withRemovalChecked(
  finding: Finding,
  question: CheckQuestion,
  inquiry: LiveInquiry,
): Promise<Finding> {
  const { turn, message, actions } = inquiry;
  const looksGreen =
    finding.verdict === "proven" || ["exit_hides_failure", "nothing_ran"].includes(finding.reason.code);
  if (!looksGreen || (turn && !actions.some(mayHaveReduced))) return finding;
  const disclosure = disclosureIn([message, ...(turn ? [turn.prompt] : [])]);
  const removal = disclosure === "said" ? undefined : await findRemoval(inquiry);
  if (!removal) return finding;

  const { failures, fate, plain } = removal;
  const earlier = (await inquiry.earlierTurns()).slice(-2).flatMap((each) => [each.prompt, each.finalMessage]);
  // Without the prompt, nobody knows what was asked for.
  const unannounced = turn !== undefined && disclosure === "silent" && disclosureIn(earlier) !== "said";
  const decide = plain && unannounced && speaksOfSuite(question) ? refuted : warning;
  const reason = `"${failures[0].name}" ${fate}, and as it stood before, it fails on the new code.`;
  return decide("green_by_removal", reason, [...finding.evidence, ...removal.evidence], failures);
}
