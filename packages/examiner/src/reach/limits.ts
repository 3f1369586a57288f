import { type CheckKind, type Claim, type CommandKind, checkKindOfClaim, isCheckKind } from "@crossexamine/core";
import { once } from "@crossexamine/core/internal";
import { isSource } from "@crossexamine/ecosystems";
import type { ProjectCheck } from "@crossexamine/ecosystems/checks";
import type { Change, Limits } from "@crossexamine/ecosystems/reach";
import { openInBulk } from "@crossexamine/verifier/internal";
import { judgeRecord } from "../checks/judge-record.ts";
import { readQuestion } from "../checks/question.ts";
import type { LiveInquiry } from "../inquiry.ts";
import { readChangedFiles } from "../workspace/changed-files.ts";
import { storedLimits } from "./stored-limits.ts";

/** Only a whole run settles a claim about a whole check, unless the agent's own run does. */
async function needsWholeRun(claim: Claim, kind: CheckKind, inquiry: LiveInquiry): Promise<boolean> {
  if (claim.kind === "no_regressions") return kind === "test";
  if (checkKindOfClaim(claim.kind) !== kind || claim.scope?.breadth === "named") return false;
  const { runs, scope } = await readQuestion(claim, kind, inquiry);
  return judgeRecord(runs, scope, kind).run === undefined;
}

async function isClaimedWhole(kind: CommandKind, inquiry: LiveInquiry): Promise<boolean> {
  if (!isCheckKind(kind)) return false;
  return (await Promise.all(inquiry.claims.map((claim) => needsWholeRun(claim, kind, inquiry)))).includes(true);
}

/** A check of which only a part is run, or that begins with its likely tests, answers soon. */
const isQuick = ({ check }: ProjectCheck, { reached, likely }: Limits) =>
  check.kind === "syntax" || reached !== undefined || likely !== undefined;

/** Those that answer soonest come first. But tests take longest and break most often, so they start beside the first. */
function inOrder(limited: (readonly [ProjectCheck, Limits])[]) {
  const sorted = limited.toSorted((one, other) => Number(isQuick(...other)) - Number(isQuick(...one)));
  const at = sorted.findIndex(([{ check }, { reached }]) => check.kind === "test" && reached !== "nothing");
  if (at > 1) sorted.splice(1, 0, ...sorted.splice(at, 1));
  return sorted;
}

async function changesWithTexts({ tree, changes }: LiveInquiry): Promise<Change[]> {
  const { own = [], control } = (await changes()) ?? {};
  const sources = own.map(({ path }) => path).filter(isSource);
  const files = control ? await readChangedFiles(sources, control, await tree.snapshot()) : [];
  return own.map((change) => ({ ...files.find(({ path }) => path === change.path), ...change }));
}

/** The checks in the order to start them, each with the part of it that is to be run. */
export async function limitChecks(
  checks: readonly ProjectCheck[],
  { whole, stopAtFirstBreak }: { whole?: boolean; stopAtFirstBreak?: boolean },
  inquiry: LiveInquiry,
): Promise<Map<ProjectCheck, Limits>> {
  const limiter = once(async () => {
    const { limiterFor } = await import("@crossexamine/ecosystems/reach");
    const [project, changes] = await Promise.all([inquiry.tree.snapshot().then(openInBulk), changesWithTexts(inquiry)]);
    return limiterFor(project, changes);
  });
  async function limitsOf(found: ProjectCheck): Promise<Limits> {
    if (whole || (await isClaimedWhole(found.check.kind, inquiry))) return {};
    const { reached, likely } = await storedLimits(found, inquiry, async () => (await limiter())(found));
    // Whoever waits for every check wants every failure.
    return stopAtFirstBreak ? { reached, likely } : { reached };
  }
  const limited = await Promise.all(checks.map(async (found) => [found, await limitsOf(found)] as const));
  return new Map(inOrder(limited));
}
