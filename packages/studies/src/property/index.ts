import { InputError } from "@crossexamine/core";
import { readTexts } from "@crossexamine/prover";
import { testRules } from "@crossexamine/prover/internal";
import { listSnapshotFiles, type TestFile } from "@crossexamine/verifier";
import * as z from "zod/mini";
import { tally } from "../mutants/results.ts";
import { measureMutation } from "../mutation/measure.ts";
import { describeCase } from "../seat/brief.ts";
import { attemptsFlag, attemptsOption } from "../seat/options.ts";
import { askInRounds } from "../seat/rounds.ts";
import { openSession } from "../seat/session.ts";
import { countOption } from "../shared/options.ts";
import { allPass, reproduce } from "../shared/results.ts";
import type { EditableSubject } from "../shared/subject.ts";

import { runTest } from "../shared/trials.ts";
import { defineStudy } from "../study.ts";
import { inputReader } from "./inputs.ts";
import { fewestRows, judgeProperty, mostRows, Proposal } from "./judge.ts";
import { type Kills, summaryOf } from "./summary.ts";

const Reply = z.object({ proposal: z.optional(Proposal), declined: z.optional(z.string()) });

const task = `The test below proves a bug by one example. State the general rule that it is an instance of, and check that rule on other inputs. You can list, read and search the repository as it is with the bug.
Write a table in which each row is a test of its own, with a name of its own. ${fewestRows} to ${mostRows} rows must fail today as the example does, each on an input that neither the example nor another row uses. Rows that pass today are welcome where they mark the rule's edges. Every row must pass under any correct fix. If the bug concerns only this one input, leave the proposal out and say why in \`declined\`.
These rules hold for each row:`;

const generation = (library: string) =>
  `${library} is installed. Add one test that checks the rule on at least 20 generated inputs, with a fixed seed and no example database, and give its name as \`generatedTest\`.`;

/** A manifest may name a library that is not installed, so the Case's test is run with it loaded. */
async function findLibrary(subject: EditableSubject): Promise<string | undefined> {
  const { path, content } = subject.test;
  const { generator } = subject.editor;
  if (!generator) return undefined;
  const test = { path, content: `${content}\n${generator.loadIn(content)}\n` };
  const trial = await runTest(subject, { snapshot: subject.fixed, test });
  return allPass(trial, subject.flipped) ? generator.name : undefined;
}

async function killsOf(subject: EditableSubject, mutants: number): Promise<Kills> {
  const { killed, judged } = tally((await measureMutation(subject, "lines", mutants))?.tried ?? []);
  return { killed, judged };
}

/** Both tests meet the same mutants. Where mutation cannot be measured, the wider test still stands. */
async function compareKills(subject: EditableSubject, test: TestFile, mutants: number) {
  try {
    const both = {
      widened: await killsOf({ ...subject, test, flipped: [] }, mutants),
      example: await killsOf(subject, mutants),
    };
    return subject.meter.stoppedBy() ? undefined : both;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

export const property = defineStudy({
  name: "property",
  summary: "whether the bug holds beyond the proof's one example",
  description:
    "Has a seat widen the proven example to a table, and to a property where a library that generates inputs is installed. " +
    `It must pass the flip check, and ${fewestRows} rows must each fail on an input of their own.`,
  examples: ["3f9a", "3f9a --out FILE"],
  budget: { runs: 300, seconds: 1800 },
  seats: "one",
  options: z.object({
    attempts: attemptsOption,
    mutants: countOption(0, 8),
  }),
  flags: [
    attemptsFlag,
    { usage: "--mutants <n>", description: "how many mutants to compare both tests on, 0 or more (default: 8)" },
  ],
  outputs: [
    {
      name: "out",
      isCode: true,
      description: "also write the wider test",
      text: ({ data }) => z.object({ content: z.string() }).safeParse(data.test).data?.content,
    },
  ],
  async run(context, { attempts, mutants }) {
    const session = await openSession(context, "proof");
    const { subject, original } = session;
    context.meter.step("Running the example", 0);
    const [{ name, error }] = await reproduce(subject);
    const [library, inputsOf] = [await findLibrary(subject), await inputReader(subject)];
    // Inputs that hold a time or an id differ from run to run, and every row would look new.
    const [inputs, again] = [await inputsOf(subject.test, [name]), await inputsOf(subject.test, [name])];
    const example = { name, error, inputs: String(inputs) === String(again) ? inputs : [] };
    const paths = await Promise.all([original, subject.fixed].map((snapshot) => listSnapshotFiles(snapshot)));

    const propertyContext = {
      session,
      example,
      inputsOf,
      library,
      taken: new Set([...paths.flat(), subject.test.path]),
    };
    const prompt = [task, testRules(), ...(library ? [generation(library)] : []), describeCase(subject)].join("\n\n");
    const judge = (proposal: Proposal) => judgeProperty(proposal, propertyContext);
    const texts = await readTexts(original);
    const rounds = await askInRounds(session, {
      task: "widen the test",
      prompt,
      schema: Reply,
      texts,
      attempts,
      judge,
    });
    const test = rounds.results.at(-1)?.test;
    const mutation =
      test && mutants > 0 ? await context.meter.until(() => compareKills(subject, test, mutants)) : undefined;
    return summaryOf({ ...rounds, library, mutation, isWatched: example.inputs.length > 0 });
  },
});
