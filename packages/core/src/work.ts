import * as z from "zod/mini";

/** Which of the project's checks a `work_done` Case is about. */
export const Work = z.object({
  /** What people call the check. The settings drop it by this name. */
  name: z.string(),
  /** The state of the code that the work left behind. */
  tree: z.string(),
  /** The project's command that mends what the check finds, to be typed at the root. */
  fix: z.optional(z.string()),
  /** The work changed how the check runs, and these files were put back for its runs. */
  restored: z.optional(z.array(z.string())),
  /** The id of the Case about the same check with which the agent was last sent back in this turn. */
  follows: z.optional(z.string()),
});
export type Work = z.infer<typeof Work>;
