import { ecosystemOf } from "@crossexamine/ecosystems";
import { adviceFor, describeTrial, placeNewTest } from "@crossexamine/prover/internal";
import { judgeFlip, type TestFile } from "@crossexamine/verifier";
import * as z from "zod/mini";
import type { Judged } from "../seat/rounds.ts";
import type { Session } from "../seat/session.ts";
import { errorOf } from "../shared/results.ts";
import { flipAgain, runTest } from "../shared/trials.ts";
import { counted, short } from "../shared/wording.ts";
import type { InputReader } from "./inputs.ts";
import { type RatedRow, type Row, rateRows } from "./rows.ts";

const described = (description: string) => z.string().check(z.describe(description));

export const Proposal = z.object({
  statement: described("The rule that the tests check, in one sentence"),
  path: described("A new test file, relative to the repository's root"),
  content: described("The whole file"),
  generatedTest: z.optional(described("The name of the test that draws generated inputs, if there is one")),
});
export type Proposal = z.infer<typeof Proposal>;

export interface PropertyContext {
  session: Session;
  example: Row;
  inputsOf: InputReader;
  /** The paths of both states. */
  taken: ReadonlySet<string>;
  /** The library for generated inputs, if it is installed. */
  library?: string;
}

export interface Tried extends Judged {
  /** `property` and `table` are admitted; any other is a refusal. */
  code: string;
  message: string;
  statement: string;
  test?: TestFile;
  rows?: RatedRow[];
  generatedInputs?: number;
}

export const fewestRows = 3;
export const mostRows = 12;
const fewestGenerated = 10;

export async function judgeProperty(proposal: Proposal, propertyContext: PropertyContext): Promise<Tried> {
  const { session, example, inputsOf, taken, library } = propertyContext;
  const { subject, original } = session;
  const statement = short(proposal.statement, 300);
  const refused = ({ code, message }: Pick<Tried, "code" | "message">, advice = adviceFor(code) ?? ""): Tried => ({
    code,
    message,
    statement,
    isFinal: false,
    feedback: `Refused as ${code}. ${advice}`,
  });
  const placed = placeNewTest(proposal.path, taken);
  if (placed.refusal) return refused(placed.refusal);
  if (ecosystemOf(placed.path) !== ecosystemOf(subject.test.path)) {
    return refused({ code: "unsupported_test", message: "It is not in the language of the Case's test." });
  }
  const test = { path: placed.path, content: proposal.content };

  subject.meter.step(`Running the flip check on ${test.path}`, 0);
  const evidence = await flipAgain(subject, { test, only: [], expect: undefined });
  const { flipped, reason } = judgeFlip(evidence);
  const surveyOf = (wanted: string) =>
    evidence.filter((each) => each.type === "trial").find(({ side, role }) => side === wanted && role === "survey");
  const [before, after] = [surveyOf("buggy"), surveyOf("fixed")];
  if (flipped.length === 0 || !before) {
    const log = await runTest(subject, { snapshot: original, test, only: [] });
    return refused(reason, `${adviceFor(reason.code) ?? ""} On today's code it gives:\n${describeTrial(log)}`);
  }
  // The flip check asks only for some test that flips. A rule with an exception is no rule.
  const untrue = after?.tests.find(({ status }) => status !== "passed");
  if (untrue)
    return refused({ code: "fails_with_fix", message: `"${short(untrue.name)}" does not pass on the fixed state.` });

  const { generatedTest = "" } = proposal;
  const claimsGenerated = library !== undefined && generatedTest.trim() !== "" && test.content.includes(library);
  const generated = claimsGenerated ? flipped.find((name) => name.endsWith(generatedTest.trim())) : undefined;
  const candidates = flipped.filter((name) => name !== generated).slice(0, mostRows);
  const found: Row[] = [];
  for (const [index, name] of candidates.entries()) {
    subject.meter.step(`Reading the inputs of ${name}`, index, candidates.length);
    const error = errorOf(before, name);
    if (error) found.push({ name, error, inputs: example.inputs.length > 0 ? await inputsOf(test, [name]) : [] });
  }
  const rows = rateRows(found, example);
  const fresh = rows.filter(({ standing }) => standing === "new").length;
  const message = `${counted(fresh, "new input fails", "new inputs fail")} as the example does`;
  if (fresh < fewestRows) {
    const advice = `Only ${message}, and ${fewestRows} must. Give each row its own test and its own input.`;
    return { ...refused({ code: "too_few_rows", message: `${message}; ${fewestRows} are needed.` }, advice), rows };
  }
  const generatedInputs = generated === undefined ? undefined : (await inputsOf(test, [generated])).length;
  const code = (generatedInputs ?? 0) >= fewestGenerated ? "property" : "table";
  return { code, message: `${message}.`, statement, test, rows, generatedInputs, isFinal: true, feedback: "" };
}
