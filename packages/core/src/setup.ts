import * as z from "zod/mini";

/** One installation of a state's dependencies. */
export const Setup = z.object({
  tree: z.string(),
  /** The manifests and lockfiles that chose the strategy. */
  markers: z.array(z.string()),
  strategy: z.string(),
  /** Names what was installed, so that a rerun finds it again. */
  key: z.optional(z.string()),
  durationMs: z.number(),
  result: z.enum(["installed", "reused", "failed"]),
  /** A few lines on why it failed, or on what had to be passed over. */
  diagnostic: z.optional(z.string()),
});
export type Setup = z.infer<typeof Setup>;

/** A set-up that is reused only finishes. */
export type SetupEvent = { type: "setup_started"; strategy: string } | { type: "setup_finished"; setup: Setup };
