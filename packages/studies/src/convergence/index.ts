import { InputError } from "@crossexamine/core";
import { readTexts } from "@crossexamine/prover";
import * as z from "zod/mini";
import { endsTheWork } from "../seat/failure.ts";
import { openSession, stopFor } from "../seat/session.ts";
import { countOption } from "../shared/options.ts";
import type { Subject } from "../shared/subject.ts";

import { defineStudy } from "../study.ts";
import { summaryOf } from "./agreement.ts";
import { type Repeat, repeatWith, withoutTheTest } from "./repeat.ts";

/** An agent's "I fixed it", or the words that stand in for a claim, describe no bug. */
function reportOf({ stored, test }: Subject): string {
  const { kind, text } = stored.claim;
  if (stored.hunt || (kind === "bug_exists" && text !== `${test.path} shows a bug.`)) return text;
  throw new InputError(`Case ${stored.id} does not describe its bug`, "Give the bug in words with --claim.");
}

export const convergence = defineStudy({
  name: "convergence",
  summary: "whether a seat comes to the same proof each time",
  description:
    "Has the Detective search for the Case's bug several times from the start, and reports how often the verdict, the " +
    "cause and the test are the same. It also takes a Case that is reproduced without a fix.",
  examples: ["3f9a", "3f9a --seat claude --seat codex --repeats 3"],
  budget: { runs: 400, seconds: 3600 },
  seats: "several",
  options: z.object({
    repeats: countOption(1, 5),
    attempts: countOption(1, 4),
    claim: z.optional(z.string().check(z.regex(/\S/))),
  }),
  flags: [
    { usage: "--repeats <n>", description: "how many searches each seat makes, 1 or more (default: 5)" },
    { usage: "--attempts <n>", description: "how many tests each search may write, 1 or more (default: 4)" },
    { usage: "--claim <text>", description: "the bug in words, in place of the Case's claim" },
  ],
  async run(context, { repeats: each, attempts, claim }) {
    const session = await openSession(context, "reproduction");
    const { subject, seats, hasFix } = session;
    const report = claim ?? reportOf(subject);
    const buggy = await withoutTheTest(session);
    const question = { report, attempts, buggy, texts: await readTexts(buggy) };
    // The seats take turns, so that a result that is cut short still has them all.
    const turns = Array.from({ length: each }, () => seats).flat();
    const repeats: Repeat[] = [];
    await context.meter.until(async () => {
      for (const options of turns) {
        context.meter.step(`Searching with ${options.seat.name}`, repeats.length, turns.length);
        const repeat = await repeatWith(options, question, session);
        repeats.push(repeat);
        const { failure } = repeat;
        const isHopeless = repeats.length === turns.length && repeats.every(({ outcome }) => outcome === "failed");
        if (failure && (isHopeless || endsTheWork(failure) || failure.kind === "budget")) stopFor(failure, subject);
      }
    });
    return summaryOf(repeats, hasFix);
  },
});
