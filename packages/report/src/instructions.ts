import { type Case, type ClaimKind, instructionClaimKinds } from "@crossexamine/core";
import pc from "picocolors";
import { neutralise, oneLine } from "./text.ts";

const instructionKinds = new Set<ClaimKind>(instructionClaimKinds);

/** An instruction file makes hundreds of statements. Those that were neither objected to nor run are only counted. */
export const isQuietInstruction = ({ claim, verdict, evidence }: Case): boolean =>
  instructionKinds.has(claim.kind) &&
  !["refuted", "warning", "blocked"].includes(verdict) &&
  !evidence.some(({ type }) => type === "run");

/** `AGENTS.md:7`, for a claim that stands in a file. */
export function placeOf({ claim: { source } }: Case): string | undefined {
  if (source?.file === undefined) return undefined;
  return oneLine(source.line === undefined ? source.file : `${source.file}:${source.line}`, 300);
}

export function renderDiff(diff: string, { color = false } = {}): string {
  const colors = pc.createColors(color);
  const tinted = (line: string) => {
    if (/^(?:---|\+\+\+) [ab]\//.test(line)) return colors.bold(line);
    if (line.startsWith("@@")) return colors.dim(line);
    if (line.startsWith("+")) return colors.green(line);
    return line.startsWith("-") ? colors.red(line) : line;
  };
  return neutralise(diff).replace(/\n$/, "").split("\n").map(tinted).join("\n");
}
