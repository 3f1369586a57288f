import * as z from "zod/mini";

/** What was known about one failure, beyond what the runs show. */
const FailureFacts = z.object({
  /** The name, file and message say which failure of the first run is meant. */
  name: z.string(),
  file: z.optional(z.string()),
  message: z.string(),
  /** The agent's own run, outside the sandbox, failed in the same way. */
  inRecord: z.optional(z.boolean()),
  /** The test came with the changes, so the control did not run it. */
  isNewTest: z.optional(z.boolean()),
  /** Something that the failing code reaches for, and that a sandbox lacks. */
  resource: z.optional(z.string()),
});
export type FailureFacts = z.infer<typeof FailureFacts>;

/** What the judge of a failed check was told. With the runs, it is all that the judge needs to rule again. */
export const Facts = z.object({
  /** Those failures of the first run that the claim speaks of. */
  failures: z.array(FailureFacts),
});
export type Facts = z.infer<typeof Facts>;
