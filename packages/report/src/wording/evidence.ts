import type { Case, Evidence } from "@crossexamine/core";
import { describeEvidence } from "../describe.ts";
import { describeFlip, isRerun } from "../flip.ts";
import { removalLabel } from "../removal.ts";
import { oneLine } from "../text.ts";
import { sideNames } from "./sides.ts";

export interface EvidenceView {
  piece: Evidence;
  command?: string;
  result: string;
  /** Lines that a search found, as `path:line: text`. */
  matches: string[];
  /** The reason or the gates already say what it says. */
  isMinor: boolean;
}

const shownMatches = 10;

function labelOf(shown: Case, piece: Evidence, index: number): string | undefined {
  const removal = removalLabel(shown, index);
  if (removal || piece.type !== "trial") return removal;
  const names = sideNames(shown.claim.kind);
  if (names) return `${names[piece.side]}, ${piece.role}`;
  const isCounterTest = shown.suggestion && !shown.evidence.some(({ type }) => type === "flip");
  return isCounterTest ? `${piece.side === "fixed" ? "after" : "before"} the turn, ${piece.role}` : undefined;
}

function matchesOf(piece: Evidence): string[] {
  const all = (piece.type === "lookup" && piece.matches) || [];
  const lines = all.slice(0, shownMatches).map(({ path, line, text }) => oneLine(`${path}:${line}: ${text}`));
  return all.length > lines.length ? [...lines, `and ${all.length - lines.length} more`] : lines;
}

/** Each piece of a Case's evidence, in the words that fit that Case. */
export const describeAllEvidence = (shown: Case): EvidenceView[] =>
  shown.evidence.map((piece, index) => ({
    piece,
    ...(piece.type === "flip"
      ? { result: describeFlip(piece, sideNames(shown.claim.kind)) }
      : describeEvidence(piece, labelOf(shown, piece, index))),
    matches: matchesOf(piece),
    isMinor: piece.type === "path" || (piece.type === "lookup" && !piece.check.expect) || isRerun(piece),
  }));
