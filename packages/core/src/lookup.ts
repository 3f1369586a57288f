import * as z from "zod/mini";

/** Look for something that an instruction or a quote names, among a project's files and manifests. */
export const LookupCheck = z.object({
  type: z.literal("lookup"),
  /** The path, script, package manager or dependency, as written. */
  subject: z.string(),
  /** The folder that the instruction governs; "." for the root. */
  scope: z.string(),
  /** Set for a search of the files' text. `files` then has those that are not as expected. */
  expect: z.optional(z.enum(["present", "absent"])),
});
export type LookupCheck = z.infer<typeof LookupCheck>;

export const LookupEvidence = z.object({
  type: z.literal("lookup"),
  check: LookupCheck,
  /** The files that the verdict rests on. */
  files: z.array(z.string()),
  /** The lines that hold text which should be gone. */
  matches: z.optional(z.array(z.object({ path: z.string(), line: z.int(), text: z.string() }))),
  /** The commit that removed or renamed the subject. */
  commit: z.optional(z.string()),
  /** What the subject is called now, where the repository shows it. */
  replacement: z.optional(z.string()),
});
export type LookupEvidence = z.infer<typeof LookupEvidence>;
