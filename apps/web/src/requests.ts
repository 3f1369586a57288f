import { claimKinds, verdicts } from "@crossexamine/core";
import * as z from "zod/mini";
import { Refusal } from "./problems.ts";

const text = z
  .string("must be text")
  .check(z.trim(), z.minLength(1, "is empty"), z.maxLength(100_000, "is longer than 100,000 characters"));

/** No dash first, which git would take for an option, and no colon, which rules out every URL. */
const revision = z.optional(
  text.check(z.regex(/^(?!-)[^\s:\\\p{Cc}]{1,200}$/u, "must be a branch, tag or commit of this repository")),
);

export const caseId = z.string().check(z.regex(/^[0-9a-f]{1,12}$/, "must be a Case's id"));
const flag = z.optional(z.boolean());

/** Every object is strict, so no request has room for a repository, a command, a file, a seat or a limit. */
export const runRequests = {
  verify: z.strictObject({ since: revision, whole: flag }),
  prove: z
    .strictObject({ claim: text, buggy: revision, fixed: revision, good: revision })
    .check(
      z.refine(({ fixed, good }) => !(fixed && good), "names both a fixed and a good revision, and can have only one"),
    ),
  review: z.strictObject({ base: revision, head: revision, description: z.optional(text) }),
  /** `afterRepair` names the preview whose applying called for this scan. */
  scan: z.strictObject({ execute: flag, withSeat: flag, afterRepair: z.optional(z.string()) }),
  repair: z.discriminatedUnion("step", [
    z.strictObject({ step: z.literal("preview"), withSeat: flag }),
    z.strictObject({ step: z.literal("revalidate"), preview: z.string() }),
    z.strictObject({ step: z.literal("apply"), preview: z.string(), confirmed: z.literal(true, "must be true") }),
  ]),
  ask: z.strictObject({ question: text, framing: z.optional(text), sameFamily: flag }),
  replay: z.strictObject({ caseId, rerun: flag }),
};

export type RunKind = keyof typeof runRequests;
export type RunRequests = { [Kind in RunKind]: z.infer<(typeof runRequests)[Kind]> };

export const runKind = z.keyof(z.object(runRequests));
export const reportFormat = z.enum(["json", "md", "html", "sarif"]);

export const ledgerQuery = z.strictObject({
  verdicts: z.optional(
    z.pipe(
      z.pipe(
        z.string(),
        z.transform((list) => list.split(",")),
      ),
      z.array(z.enum(verdicts)),
    ),
  ),
  kind: z.optional(z.enum(claimKinds)),
  agent: z.optional(z.string()),
  session: z.optional(z.string()),
  since: z.optional(z.string()),
  until: z.optional(z.string()),
  reason: z.optional(z.string()),
  words: z.optional(z.string()),
  offset: z.optional(z.pipe(z.coerce.number(), z.int().check(z.nonnegative()))),
});

const wholeNumber = (least: number, most: number) =>
  z.pipe(z.coerce.number(), z.int().check(z.gte(least), z.lte(most)));

/** The reader's time zone is `minutesAhead` of UTC. */
export const chartQuery = z.extend(ledgerQuery, { minutesAhead: z.optional(wholeNumber(-1440, 1440)) });

export const turnQuery = z.strictObject({ limit: wholeNumber(1, 1000) });

export const studyQuery = z.strictObject({
  name: z.optional(z.string()),
  limit: wholeNumber(1, 50),
});

export function parsed<Output>(schema: z.ZodMiniType<Output>, input: unknown): Output {
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  if (issue?.code === "unrecognized_keys") {
    const remedy = "The repository, the commands and the permissions are settled when cx ui starts.";
    throw new Refusal(400, `The page cannot set ${issue.keys.join(", ")}`, remedy);
  }
  const subject = issue?.path.length ? `The field “${issue.path.join(".")}”` : "The request";
  const fault = issue && !issue.message.startsWith("Invalid") ? issue.message : "is not valid";
  throw new Refusal(400, `${subject} ${fault}`, "Correct it and try again.");
}
