import type { Case } from "@crossexamine/core";
import { explainReason } from "@crossexamine/core/reasons";
import type { Location, Result } from "sarif";
import { presentCase } from "../wording/case.ts";
import { isFinding } from "../wording/standing.ts";

const findingLevels = { unintended: "error", unclear: "warning", intended: "note" } as const;

/** Undefined for a Case that is no objection. */
export function levelOf(shown: Case): "error" | "warning" | "note" | undefined {
  if (isFinding(shown)) return findingLevels[shown.finding?.label ?? "unclear"];
  if (shown.verdict === "refuted") return "error";
  return shown.verdict === "warning" ? "warning" : undefined;
}

const isInRepository = (file: string) => file !== "" && !/^(?:\/|~\/|[a-z]:[\\/])|(?:^|\/)\.\.(?:\/|$)/i.test(file);

/** Code scanning refuses a result without a location, so one that has no file stands at the root. */
export function placeOfResult({ claim, evidence, failures = [] }: Case): { file: string; line?: number } {
  const matches = evidence.flatMap((piece) => (piece.type === "lookup" && piece.matches) || []);
  const places: { file?: string; line?: number }[] = [
    claim.source ?? {},
    ...matches.map(({ path, line }) => ({ file: path, line })),
    ...failures,
    { file: claim.path },
  ];
  const { file = ".", line } = places.find((place) => isInRepository(place.file ?? "")) ?? {};
  return { file, line };
}

function locationOf(shown: Case): Location {
  const { file, line = 1 } = placeOfResult(shown);
  // The round trip mends lone surrogates, which have no encoding.
  const uri = Buffer.from(file).toString().split("/").map(encodeURIComponent).join("/");
  return {
    physicalLocation: { artifactLocation: { uri, uriBaseId: "%SRCROOT%" }, region: { startLine: Math.max(1, line) } },
  };
}

/** Even in plain text, SARIF reads brackets as a link and braces as a placeholder. */
const literal = (text: string) => text.replace(/[\\[\]]/g, "\\$&").replace(/[{}]/g, "$&$&");

export function describeObjection(shown: Case): string {
  const { standing, quote, reason, failures, remarks, rerun } = presentCase(shown);
  const lines = [
    [`${standing.label}:`, quote.lead, `"${quote.text}"`, reason].filter(Boolean).join(" "),
    ...failures.lines.slice(0, 3).map((line) => `${failures.label}: ${line}`),
    ...remarks,
    ...(rerun ? [`Run it again: ${rerun}`] : []),
  ];
  return lines.join("\n");
}

export function resultOf(shown: Case, ruleIndex: number, fingerprint: string): Result {
  const { id, claim, verdict, reason } = shown;
  const { meaning, remedy } = explainReason(reason.code) ?? {};
  return {
    ruleId: claim.kind,
    ruleIndex,
    level: levelOf(shown),
    message: { text: literal(describeObjection(shown)) },
    locations: [locationOf(shown)],
    // This is the one name that GitHub reads.
    partialFingerprints: { primaryLocationLineHash: fingerprint },
    properties: { caseId: id, verdict, reason: reason.code, meaning, remedy: remedy || undefined },
  };
}
