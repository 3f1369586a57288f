import { checkKinds } from "@crossexamine/core";
import * as z from "zod/mini";

export const checksPerReview = 3;

const fact = z.string();

/** What a seat may ask to have looked at. It has no field for a command, and none for the result. */
export const ProposedCheck = z.discriminatedUnion("type", [
  z.object({ type: z.literal("path"), fact, path: z.string() }),
  z.object({ type: z.literal("text"), fact, path: z.string(), text: z.string() }),
  z.object({ type: z.literal("project_check"), fact, kind: z.enum(checkKinds), folder: z.optional(z.string()) }),
]);
export type ProposedCheck = z.infer<typeof ProposedCheck>;

export const ReviewWithChecks = z.object({
  review: z.string().check(z.trim(), z.minLength(1)),
  checks: z._default(z.array(ProposedCheck), []),
});
