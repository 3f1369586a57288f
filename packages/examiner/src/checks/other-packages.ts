import { dirname } from "node:path";
import { type CommandCheck, isWithin } from "@crossexamine/core";
import { discoverCheck, isSource } from "@crossexamine/ecosystems";
import type { Conclusion } from "../conclusion.ts";
import type { LiveInquiry } from "../inquiry.ts";
import { filesEdited } from "../record/actions.ts";
import type { CheckQuestion } from "./question.ts";
import { rerun } from "./rerun.ts";

const mostPackages = 3;

/** The checks of the packages in which the agent edited code, and which no green run has covered. */
async function checksLeftOut(
  { evidence }: Conclusion,
  question: CheckQuestion,
  inquiry: LiveInquiry,
): Promise<CommandCheck[]> {
  const { tree, actions } = inquiry;
  const inRepository = (path: string | undefined) => (path === undefined ? [] : (tree.relative(path) ?? []));
  const covered = [
    ...question.runs.filter(({ outcome }) => outcome === "passed").flatMap(({ step }) => inRepository(step.cwd)),
    ...evidence.flatMap((piece) => (piece.type === "run" ? piece.check.cwd : [])),
  ];
  const edited = filesEdited(actions).filter(isSource).flatMap(inRepository);
  const leftOut = edited.filter((path) => !covered.some((folder) => isWithin(path, folder)));

  const checks = new Map<string, CommandCheck>();
  for (const folder of new Set(leftOut.map(dirname))) {
    const check = await discoverCheck(question.kind, await tree.files(), folder);
    if (check) checks.set(check.cwd, check);
  }
  return [...checks.values()];
}

/** "All tests pass" after a run in one package also speaks for the others that the agent changed. Undefined if they pass. */
export async function objectionInOtherPackage(
  green: Conclusion,
  question: CheckQuestion,
  inquiry: LiveInquiry,
): Promise<Conclusion | undefined> {
  if (question.scope.breadth !== "all" || question.named) return undefined;
  let unproven: Conclusion | undefined;
  for (const check of (await checksLeftOut(green, question, inquiry)).slice(0, mostPackages)) {
    // The agent's runs were of other packages, so they say nothing about this one.
    const found = await rerun({ check, broader: false }, { ...question, runs: [] }, inquiry);
    if (found.verdict === "refuted") return found;
    if (found.verdict !== "proven") unproven ??= found;
  }
  return unproven;
}
