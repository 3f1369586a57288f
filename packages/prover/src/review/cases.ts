import type { Case, Finding, Hunt, Origin } from "@crossexamine/core";
import { ruling, stamp } from "@crossexamine/core";
import { judgeFlip } from "@crossexamine/verifier";
import { cutShort } from "../hunt/attempt.ts";
import type { Pursuit } from "./pursue.ts";

/** A suspicion whose test was admitted. */
export interface Proven extends Pursuit {
  proof: NonNullable<Pursuit["proof"]>;
  label: Finding["label"];
  unlabelled?: true;
  summary: string;
}

/** What the Cases of one part share. */
export interface Heading extends Pick<Hunt, "seat" | "usage"> {
  origin: Origin;
}

const byGravity: Finding["label"][] = ["unintended", "unclear", "intended"];

/** Proofs that are laid to one edit are one finding. The gravest label leads, so that no regression hides behind another. */
export function groupByEdit<Each extends Proven>(proofs: readonly Each[]): [Each, ...Each[]][] {
  const groups = new Map<string, [Each, ...Each[]]>();
  for (const each of proofs.toSorted((one, other) => byGravity.indexOf(one.label) - byGravity.indexOf(other.label))) {
    const key = `${each.proof.site.edit.head.start} ${each.proof.site.file.path}`;
    groups.set(key, [...(groups.get(key) ?? []), each] as [Each, ...Each[]]);
  }
  return [...groups.values()];
}

/** Only the judge's reading of a flip check gives the verdict. The other tests of its group are kept as attempts. */
export function findingOf(
  [lead, ...twins]: [Proven, ...Proven[]],
  { origin, ...record }: Heading,
  rerunCommand: (id: string) => string,
): Case {
  const { evidence, site } = lead.proof;
  const { verdict, reason, gates, failures } = judgeFlip(evidence);
  const others = twins.flatMap(({ attempts, proof }, index) =>
    attempts
      .filter(({ outcome }) => outcome === "admitted")
      .map((attempt) => ({ ...attempt, hypothesis: index + 2, evidence: [...proof.evidence, ...attempt.evidence] })),
  );
  const attempts = [...lead.attempts, ...others].map((attempt, index) => ({ ...attempt, number: index + 1 }));
  const { id, createdAt } = stamp();
  return {
    id,
    createdAt,
    claim: { kind: "behaviour_changed", text: lead.summary, source: { file: site.file.path, line: site.line } },
    verdict,
    reason,
    evidence,
    gates,
    failures,
    origin,
    hunt: { ...record, hypotheses: [lead, ...twins].map(({ hypothesis }) => hypothesis), attempts },
    finding: { label: lead.label, unlabelled: lead.unlabelled, rerun: rerunCommand(id) },
  };
}

const noneAdmitted = ruling(
  "insufficient_evidence",
  "no_test_admitted",
  "No test was admitted. That does not show that the behaviour is the same.",
);

export function suspicionOf(pursuit: Pursuit, { origin, ...record }: Heading, isCancelled: boolean): Case {
  const { hypothesis, attempts, failure } = pursuit;
  const { summary, file, line } = hypothesis;
  return {
    ...stamp(),
    claim: { kind: "behaviour_changed", text: summary, source: file === undefined ? undefined : { file, line } },
    ...(cutShort(attempts, isCancelled ? "cancelled" : failure) ?? noneAdmitted),
    evidence: [],
    hunt: { ...record, hypotheses: [hypothesis], attempts },
    origin,
  };
}
