import type { Study } from "@crossexamine/core";
import { oneLine } from "../text.ts";

const stops = { cancelled: "it was cancelled", budget: "its budget ran out", seat: "its seat failed" };

/** Undefined for a study that ran to its end. */
export const describeStop = ({ stoppedBy }: Study): string | undefined =>
  stoppedBy && `A partial result: ${stops[stoppedBy]}.`;

export const studyTags = ({ id, caseId }: Study): string => oneLine(caseId ? `of Case ${caseId} · ${id}` : id);
