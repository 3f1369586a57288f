import * as z from "zod/mini";

/** What a second seat proposed for an agent's turn. It is kept for the record, and no verdict rests on its words. */
export const Suggestion = z.object({
  seat: z.string(),
  model: z.optional(z.string()),
  /** Whose words the Claim quotes. */
  quoteOf: z.enum(["request", "agent"]),
  /** The name, text or path that the seat picked from the quote. */
  subject: z.optional(z.string()),
  /** The nomination was not tried. The Claim's text is then the seat's, and nobody may have said it. */
  dropped: z.optional(z.boolean()),
  /** The counter-test that was run: the seat's own, or one that plain code made of an example in the quote. */
  test: z.optional(z.object({ path: z.string(), content: z.string(), writtenBy: z.enum(["seat", "rule"]) })),
});
export type Suggestion = z.infer<typeof Suggestion>;
