import { isWithin, ruling } from "@crossexamine/core";
import { managerNamed } from "../known/manifests.ts";
import { depthOf } from "../project/paths.ts";
import type { CheckedMention } from "./assessment.ts";

const placeOf = ({ file, mention }: CheckedMention) => `${file.path}:${mention.line}`;

/** The package manager that a finding prescribes for its whole scope. */
function managerOf({ mention }: CheckedMention): string | undefined {
  if (mention.kind !== "package_manager" || mention.form === "run" || mention.doubt) return undefined;
  const isGeneral = mention.cwd.length === 0 && mention.alternatives.length < 2;
  return isGeneral ? mention.subject.toLowerCase() : undefined;
}

function areRivals(one: CheckedMention, other: CheckedMention): boolean {
  const [first, second] = [managerOf(one), managerOf(other)];
  return !!first && !!second && first !== second && managerNamed(first)?.ecosystem === managerNamed(second)?.ecosystem;
}

const isOrder = ({ file, mention }: CheckedMention) =>
  mention.kind === "command_runs" &&
  !mention.doubt &&
  /\b(?:always|must) run\b/i.test(file.document.lines[mention.line - 1] ?? "");

function forbids({ mention }: CheckedMention, other: CheckedMention): boolean {
  if (mention.kind !== "advisory" || mention.forbids === undefined) return false;
  return mention.forbids === (isOrder(other) ? other.mention.subject : managerOf(other));
}

/** Where each names a manager that some part of the scope has, the two speak of different parts. */
const isBorneOut = ({ outcome }: CheckedMention) =>
  outcome.verdict === "proven" || outcome.reason.code === "several_managers";

function contradicts(one: CheckedMention, other: CheckedMention): boolean {
  if (one.file.scope !== other.file.scope || placeOf(one) === placeOf(other)) return false;
  return (
    forbids(one, other) || forbids(other, one) || (areRivals(one, other) && !(isBorneOut(one) && isBorneOut(other)))
  );
}

function withContradiction(finding: CheckedMention, other: CheckedMention): CheckedMention {
  const { outcome } = finding;
  if (outcome.verdict === "refuted") {
    const message = `${outcome.reason.message} It also contradicts ${placeOf(other)}.`;
    return { ...finding, outcome: { ...outcome, reason: { ...outcome.reason, message } } };
  }
  if (other.outcome.verdict === "refuted" || outcome.verdict === "proven") return finding;
  const message = `${placeOf(finding)} and ${placeOf(other)} contradict each other about ${finding.mention.subject}.`;
  return { ...finding, outcome: ruling("warning", "contradiction", message) };
}

/** Marks rules that contradict another in the same scope and, for a target folder, those that a deeper file replaces. */
export function reconcile(findings: CheckedMention[], target: string | undefined): CheckedMention[] {
  const rules = findings.filter((finding) => {
    const { mention, outcome } = finding;
    // Rules are compared in pairs, so the many commands that prescribe nothing stay out.
    const isRule = mention.kind === "advisory" ? mention.forbids : managerOf(finding) || isOrder(finding);
    return isRule && outcome.verdict !== "overridden" && outcome.reason.code !== "silenced";
  });
  const isRule = new Set(rules);
  const replaces = (deeper: CheckedMention, finding: CheckedMention) =>
    depthOf(deeper.file.scope) > depthOf(finding.file.scope) &&
    isWithin(target ?? ".", deeper.file.scope) &&
    deeper.outcome.verdict !== "refuted" &&
    areRivals(deeper, finding);

  return findings.map((finding) => {
    if (!isRule.has(finding)) return finding;
    const deeper = rules.find((other) => replaces(other, finding));
    if (deeper) {
      const message = `In ${target}, ${placeOf(deeper)} replaces this with ${deeper.mention.subject}.`;
      return { ...finding, outcome: ruling("overridden", "deeper_rule", message) };
    }
    const other = rules.find((each) => contradicts(finding, each));
    return other ? withContradiction(finding, other) : finding;
  });
}
