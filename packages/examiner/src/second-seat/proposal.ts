import type { ReasonFor, Suggestion } from "@crossexamine/core";
import { checkKinds } from "@crossexamine/core";
import * as z from "zod/mini";
import { type Conclusion, silent } from "../conclusion.ts";

const proposalTypes = [
  "text_absent",
  "text_present",
  "path_absent",
  "path_present",
  "project_check",
  "counter_test",
] as const;

/** A seat picks a sentence, a subject and a kind of Check. It has no field for a scope, a command or a verdict. */
export const answerSchema = () =>
  z.object({
    nominations: z.array(
      z.object({
        check: z.enum(proposalTypes),
        quote: z.string(),
        subject: z.string(),
        kind: z.optional(z.enum(checkKinds)),
        test: z.optional(z.object({ name: z.string(), content: z.string() })),
      }),
    ),
  });
export type Answer = z.infer<ReturnType<typeof answerSchema>>;
export type Proposal = Answer["nominations"][number];

/** What came of one nomination. */
export type Tried = Conclusion & Pick<Suggestion, "dropped" | "test">;

export const dropped = (code: ReasonFor<"insufficient_evidence">, why: string): Tried => ({
  ...silent(code, `The nomination was dropped: ${why}.`),
  dropped: true,
});

export const notAsked = (): Tried => dropped("not_asked", "the quoted sentence does not ask for what the Check tests");
