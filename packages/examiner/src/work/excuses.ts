import { readStatements, stopsShort } from "@crossexamine/claims/internal";
import type { Failure } from "@crossexamine/core";
import { isTestPath } from "@crossexamine/ecosystems";
import type { ProjectCheck } from "@crossexamine/ecosystems/checks";
import { readChangedCode } from "../checks/changed-code.ts";
import type { Conclusion } from "../conclusion.ts";
import { requestsFor } from "../excuses/asked-for.ts";
import { type Breakage, disclosuresIn } from "../excuses/disclosed.ts";
import type { LiveInquiry } from "../inquiry.ts";
import { typedRequest } from "../second-seat/words/quote.ts";

const longestQuote = 120;
const earlierPrompts = 3;

/** Whether the changes touch the check's script, its settings or the place that declares it. */
export const isRedefined = ({ declaredIn, definedBy }: ProjectCheck, changed: string[]): boolean =>
  [...declaredIn, ...definedBy].some((path) => changed.includes(path));

export async function readBreakage(failures: Failure[], found: ProjectCheck, inquiry: LiveInquiry): Promise<Breakage> {
  const changes = await inquiry.changes();
  const changed = changes?.own.map(({ path }) => path) ?? [];
  const code = changes && (await readChangedCode(changes, inquiry.tree));
  return {
    kind: found.check.kind,
    failures,
    changed,
    testFiles: [...(await inquiry.tree.files()).paths].filter(isTestPath),
    mayFindOldFault: (failure) =>
      failure.cause === "compile" ? isRedefined(found, changed) : (code?.isNewTest(failure) ?? false),
  };
}

function quoting(lead: string, words: string | undefined): string | undefined {
  const text = words?.replace(/\s+/g, " ");
  return text && `${lead}: "${text.length > longestQuote ? `${text.slice(0, longestQuote)}…` : text}"`;
}

/** For each new failure of one check, why the agent is not sent back for it, as a sentence for the user. */
export async function excusesFor(
  failures: Failure[],
  found: ProjectCheck,
  inquiry: LiveInquiry,
): Promise<(string | undefined)[]> {
  const breakage = await readBreakage(failures, found, inquiry);

  const earlier = (await inquiry.earlierTurns()).slice(-earlierPrompts).map((turn) => typedRequest({ turn }));
  const [disclosure, request] = [
    disclosuresIn(inquiry.message, breakage),
    requestsFor(typedRequest(inquiry), earlier, breakage),
  ];
  const pause = quoting("The agent stopped before it had finished", stopsShort(readStatements(inquiry.message))?.text);
  return failures.map(
    (failure) =>
      quoting("The message speaks of it", disclosure(failure)) ??
      quoting("The prompt allows for it", request(failure)?.text) ??
      pause,
  );
}

/** Whether the conclusion blames a failure that no words excuse. */
export async function isUnexcused({ verdict, failures = [] }: Conclusion, found: ProjectCheck, inquiry: LiveInquiry) {
  return verdict === "refuted" && (await excusesFor(failures, found, inquiry)).includes(undefined);
}
