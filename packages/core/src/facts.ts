import * as z from "zod/mini";

/** What was known about one failure, beyond what the runs show. */
const FailureFacts = z.object({
  /** The name, file, line and message say which failure is meant. */
  name: z.string(),
  file: z.optional(z.string()),
  line: z.optional(z.int()),
  message: z.string(),
  /** The agent's own run, outside the sandbox, failed in the same way. */
  inRecord: z.optional(z.boolean()),
  /** The test can be run by itself. */
  narrows: z.optional(z.boolean()),
  /** The code behind the failure was looked at, so the facts below are known. */
  examined: z.optional(z.boolean()),
  /** The test came with the changes, so the control did not run it. */
  isNewTest: z.optional(z.boolean()),
  /** What the changes did to the file that the failure names. */
  fileChange: z.optional(z.enum(["added", "modified"])),
  /** The changes wrote the very line. */
  onChangedLine: z.optional(z.boolean()),
  /** That line is new code: it is no rewording of a line that the changes removed from the file. */
  onNewLine: z.optional(z.boolean()),
  /** Something that the changed code reaches for, and that a sandbox lacks. */
  resource: z.optional(z.string()),
  /** The same for the test's code, old or new. It counts only where no control shows that the test does without it. */
  resourceOfTest: z.optional(z.string()),
});
export type FailureFacts = z.infer<typeof FailureFacts>;

/** What the judge of a check was told. With the runs, it is all that the judge needs to rule again. */
export const Facts = z.object({
  /** What is ruled on: that the check `passes`, or that the changes left it `unbroken`. */
  question: z.optional(z.enum(["passes", "unbroken"])),
  /** Those failures that the claim speaks of. */
  failures: z.array(FailureFacts),
  /** The sandbox withheld a file, a variable or the home folder. */
  withheld: z.optional(z.boolean()),
  /** The lines of those obstacles that the user would meet too, such as a package that nobody installed. */
  notWithheld: z.optional(z.array(z.string())),
  /** Why tests of a green run may have skipped themselves only because of the sandbox. */
  skipped: z.optional(z.string()),
  /** The changes only take out what silenced the check, so a failure blames nobody. */
  isUnsilenced: z.optional(z.boolean()),
  /** Each repeat ran at the same time as its control, so a busy machine burdened both. */
  sideBySide: z.optional(z.boolean()),
});
export type Facts = z.infer<typeof Facts>;
