import * as z from "zod/mini";

/** What a second seat proposed for an agent's turn. It is kept for the record, and no verdict rests on its words. */
export const Suggestion = z.object({
  seat: z.string(),
  model: z.optional(z.string()),
  /** Whose words the Claim quotes. */
  quoteOf: z.enum(["request", "agent"]),
});
export type Suggestion = z.infer<typeof Suggestion>;
