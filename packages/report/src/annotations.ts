import { describeObjection, levelOf, placeOfResult } from "./sarif/result.ts";
import type { Report } from "./schema.ts";
import { postable } from "./selection.ts";

export interface Annotation {
  level: "error" | "warning" | "note";
  /** Plain text. */
  message: string;
  file?: string;
  line?: number;
}

/** The objections that SARIF has as results, for a host that takes them one by one. */
export function annotationsOf(report: Report): Annotation[] {
  return postable(report).flatMap((shown) => {
    const [level, place] = [levelOf(shown), placeOfResult(shown)];
    return level ? { level, message: describeObjection(shown), ...(place.file !== "." && place) } : [];
  });
}
