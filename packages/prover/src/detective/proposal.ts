import { Hypothesis, type Reason } from "@crossexamine/core";
import * as z from "zod/mini";

const someText = (description: string) => z.string().check(z.describe(description));

const Proposal = z.object({
  hypothesis: z.optional(z.int().check(z.describe("The rank of the hypothesis that this tests, from 1"))),
  path: someText("A new test file, relative to the repository's root"),
  content: someText("The whole file. It asserts today's wrong behaviour, and so passes today."),
  wrongAssertion: someText("The lines of content that assert the wrong behaviour, copied exactly"),
  rightAssertion: someText("The lines that replace them, and assert the behaviour that the report wants"),
  expectedFailure: someText(
    "How the test then fails today: AssertionError for a failed assertion in any language, or else the error's type or a few words of its message",
  ),
});
export type Proposal = z.infer<typeof Proposal>;

/** Neither has a field for a verdict, and whatever else a reply holds is dropped. */
export const FirstReply = z.object({ hypotheses: z.array(Hypothesis), test: z.optional(Proposal) });
export const LaterReply = z.object({ test: z.optional(Proposal) });

const withPlainEndings = (text: string) => text.replaceAll("\r\n", "\n");

/** The test with its one assertion turned. Doing it here ensures that nothing else changes. */
export function turnAssertion(proposal: Proposal): { content?: string; refusal?: Reason } {
  const wrong = withPlainEndings(proposal.wrongAssertion).trim();
  const right = withPlainEndings(proposal.rightAssertion).trim();
  const pieces = withPlainEndings(proposal.content).split(wrong);
  const refuse = (message: string) => ({ refusal: { code: "not_inverted" as const, message } });
  if (wrong === "" || pieces.length !== 2)
    return refuse("The assertion to turn does not occur exactly once in the test.");
  if (right === "" || right === wrong) return refuse("The assertion was not turned.");
  return { content: pieces.join(right) };
}
