import { randomUUID } from "node:crypto";
import type { Case, Claim, Evidence } from "@crossexamine/core";
import { type CheckedMention, lineOf } from "./validators/assessment.ts";

function claimOf({ file, mention }: CheckedMention): Claim {
  return {
    kind: mention.kind,
    text: lineOf(file, mention).trim(),
    source: { file: file.path, line: mention.line },
    ...(mention.kind === "path_exists" && { path: mention.path || file.path }),
    ...(mention.kind === "command_runs" && { command: mention.subject }),
  };
}

function evidenceOf({ file, mention, outcome }: CheckedMention): Evidence[] {
  const { verdict, files = [], commit, replacement, runs = [] } = outcome;
  if (mention.kind === "command_runs" || (verdict !== "proven" && verdict !== "refuted")) return runs;
  const check = { type: "lookup" as const, subject: mention.subject, scope: file.scope };
  return [{ type: "lookup", check, files, commit, replacement }];
}

export function caseOf(finding: CheckedMention, via: string): Case {
  const { verdict, reason, failures } = finding.outcome;
  return {
    id: randomUUID().slice(-12),
    createdAt: new Date().toISOString(),
    claim: claimOf(finding),
    verdict,
    reason,
    evidence: evidenceOf(finding),
    failures,
    origin: { via },
  };
}
