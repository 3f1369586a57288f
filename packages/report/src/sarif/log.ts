import { createHash } from "node:crypto";
import type { Case } from "@crossexamine/core";
import type { Log } from "sarif";
import type { Report } from "../schema.ts";
import { postable } from "../selection.ts";
import { isFinding } from "../wording/standing.ts";
import { levelOf, placeOfResult, resultOf } from "./result.ts";
import { ruleOf } from "./rules.ts";

export interface SarifOptions {
  /** Of the program that made the report. */
  version?: string;
}

/** GitHub refuses a run with more. */
const mostResults = 25_000;

/** What stays the same from run to run. A quote does when lines move; a seat's words for a finding never do. */
function identityOf(shown: Case): string {
  const { file, line } = placeOfResult(shown);
  const { kind, text, path } = shown.claim;
  const subjects = shown.evidence.flatMap((piece) => (piece.type === "lookup" ? piece.check.subject : []));
  const parts = isFinding(shown) ? [kind, file, line] : [kind, shown.claim.source?.file, text, path, subjects[0]];
  return createHash("sha256").update(JSON.stringify(parts)).digest("hex").slice(0, 16);
}

export function sarifLog(report: Report, { version }: SarifOptions): Log {
  const { title, headline, notes, summary, studies } = report;
  const objections = postable(report).filter(levelOf).slice(0, mostResults);
  const kinds = [...new Set(objections.map(({ claim }) => claim.kind))].sort();
  const seen = new Map<string, number>();
  const results = objections.map((shown) => {
    const identity = identityOf(shown);
    const occurrence = (seen.get(identity) ?? 0) + 1;
    seen.set(identity, occurrence);
    return resultOf(shown, kinds.indexOf(shown.claim.kind), `${identity}:${occurrence}`);
  });
  const measured = studies?.map(({ name, caseId, headline, figures, stoppedBy }) => ({
    name,
    caseId,
    headline,
    figures,
    stoppedBy,
  }));
  return {
    $schema: "https://json.schemastore.org/sarif-2.1.0.json",
    version: "2.1.0",
    runs: [
      {
        tool: { driver: { name: "Crossexamine", semanticVersion: version, rules: kinds.map(ruleOf) } },
        results,
        properties: { title, headline, notes, summary, studies: measured },
      },
    ],
  };
}
