import type { Case, Evidence } from "@crossexamine/core";

/** What the stored evidence must show for a reason to stand. */
export interface Rule {
  /** Completes "That needs …". */
  needs: string;
  holds(stored: Case): boolean;
  /** What else the verdict rested on, which a Case does not store. */
  unstored?: string;
  /** What could not be checked for this Case in particular, as a sentence. */
  limit?(stored: Case): string;
  /** The reason's message, where a pure judge words it. */
  wording?(stored: Case): string | undefined;
  /** It compares the messages of failures, which masking can blur. */
  comparesFailures?: boolean;
}

export function evidenceOf<Type extends Evidence["type"]>({ evidence }: Case, type: Type) {
  return evidence.filter((piece): piece is Extract<Evidence, { type: Type }> => piece.type === type);
}
