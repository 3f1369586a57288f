import { dirname, extname } from "node:path";
import { type CommandCheck, isWithin } from "@crossexamine/core";
import { discoverChecks, ecosystemOf, isSource } from "@crossexamine/ecosystems";
import { mayCheckLanguage } from "@crossexamine/ecosystems/coverage";
import type { Conclusion } from "../conclusion.ts";
import type { LiveInquiry } from "../inquiry.ts";
import { filesEdited } from "../record/actions.ts";
import type { ChosenCheck } from "./choose-check.ts";
import type { CheckQuestion } from "./question.ts";
import { rerun } from "./rerun.ts";

const mostPackages = 3;

/** The checks of the packages and languages in which the agent edited code, and which no green run has covered. */
async function checksLeftOut(
  { evidence }: Conclusion,
  question: CheckQuestion,
  inquiry: LiveInquiry,
): Promise<CommandCheck[]> {
  const { tree, actions } = inquiry;
  const inRepository = (path: string | undefined) => (path === undefined ? [] : (tree.relative(path) ?? []));
  const green = [
    ...question.runs
      .filter(({ outcome }) => outcome === "passed")
      .flatMap(({ step }) => [inRepository(step.cwd)].flat().map((cwd) => ({ argv: step.argv, cwd }))),
    ...evidence.flatMap((piece) => (piece.type === "run" ? piece.check : [])),
  ];
  const edited = filesEdited(actions).filter(isSource).flatMap(inRepository);

  const checks = new Map<string, CommandCheck>();
  for (const path of new Map(edited.map((path) => [dirname(path) + extname(path), path])).values()) {
    const around = green.filter(({ cwd }) => isWithin(path, cwd));
    const files = await tree.files();
    const found = await discoverChecks(question.kind, files, dirname(path));
    const isShared = found.length > 1;
    const { check, language } = found.find((each) => !isShared || each.language === ecosystemOf(path)) ?? {};
    const covers = around.map((run) => !isShared || !language || mayCheckLanguage(run, language, files));
    if (check && !(await Promise.all(covers)).includes(true)) checks.set(`${check.cwd} ${check.argv}`, check);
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

/** In a folder of several languages, a claim holds only if the check of each does. `first` is what the chosen one showed. */
export async function withOtherLanguages(
  first: Conclusion,
  { others = [], broader }: ChosenCheck,
  question: CheckQuestion,
  inquiry: LiveInquiry,
): Promise<Conclusion> {
  const found = [first];
  for (const { check, isEdited } of others) {
    if (found.at(-1)?.verdict === "refuted") break;
    // The agent may not have meant a language that it left alone, so only a new failure counts there.
    const scope = isEdited ? question.scope : { ...question.scope, breadth: "unstated" as const };
    found.push(await rerun({ check, broader }, { ...question, scope, runs: [] }, inquiry));
  }
  const objection =
    found.find(({ verdict }) => verdict === "refuted") ?? found.find(({ verdict }) => verdict !== "proven");
  return objection ?? { ...first, evidence: found.flatMap(({ evidence }) => evidence) };
}
