import { Case, Study } from "@crossexamine/core";
import * as z from "zod/mini";

export const Tally = z.object({
  claims: z.int(),
  proven: z.int(),
  refuted: z.int(),
  warnings: z.int(),
  /** Those that ended in silence or were blocked. */
  unchecked: z.int(),
  /** How many of the proven ones are changes of behaviour. Absent if none is. */
  changes: z.optional(z.int()),
});
export type Tally = z.infer<typeof Tally>;

const TotalsRow = z.extend(Tally, { agent: z.string(), kind: z.string() });
export type TotalsRow = z.infer<typeof TotalsRow>;

/** What every view is made from. As JSON, it is the output of `--json`. */
export const Report = z.object({
  schemaVersion: z.literal(1),
  /** What was examined, in one line. */
  title: z.optional(z.string()),
  /** The outcome in one sentence. Where no Case is to be shown, the terminal prints it for the title and the totals. */
  headline: z.optional(z.string()),
  /** What the reader should know about how it was examined. */
  notes: z.array(z.string()),
  summary: Tally,
  totals: z.optional(z.array(TotalsRow)),
  cases: z.array(Case),
  /** Measurements, of these Cases or of none. They are not counted. */
  studies: z.optional(z.array(Study)),
});
export type Report = z.infer<typeof Report>;
