import * as z from "zod/mini";

/** A measurement. It is stored beside the Case that it describes, and cannot change a verdict. */
export const Study = z.object({
  id: z.string(),
  /** `mutation`, `audit`, … */
  name: z.string(),
  /** Absent if it is not about one Case. */
  caseId: z.optional(z.string()),
  /** ISO 8601, UTC. */
  createdAt: z.string(),
  /** Set if the result is partial. */
  stoppedBy: z.optional(z.enum(["cancelled", "budget", "seat"])),
  /** The result in one sentence. With `figures`, `tables`, `listings` and `notes`, it is all that a view needs. */
  headline: z.string(),
  figures: z.array(z.object({ label: z.string(), value: z.string() })),
  tables: z.array(z.object({ title: z.string(), columns: z.array(z.string()), rows: z.array(z.array(z.string())) })),
  /** Code, such as a shrunk test or a patch. */
  listings: z.array(z.object({ title: z.string(), text: z.string() })),
  notes: z.array(z.string()),
  /** For programs. Its shape goes by `name`. */
  data: z.record(z.string(), z.unknown()),
});
export type Study = z.infer<typeof Study>;

export type StudyEvent = { type: "study_step"; study: string; step: string; done: number; total?: number };
