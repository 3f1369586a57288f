import { basename } from "node:path";
import type { Failure, Suggestion, TrialEvidence } from "@crossexamine/core";
import { ruling } from "@crossexamine/core";
import { exampleTest, isTestPath, mayDependOnMore, mayReadVariables } from "@crossexamine/ecosystems";
import type { TestFile } from "@crossexamine/verifier";
import { detectRunner, openProject, placeTest, runTrial } from "@crossexamine/verifier";
import { type Conclusion, conclusionFrom, refuted, silent, warning } from "../../conclusion.ts";
import type { LiveInquiry } from "../../inquiry.ts";
import { dropped, type Proposal, type Tried } from "../proposal.ts";
import { findOccurrences, type Occurrence } from "../text/occurrences.ts";
import type { Clause } from "../words/clause.ts";
import type { Quote } from "../words/quote.ts";
import { withReservations } from "../words/reservations.ts";
import { readExample } from "./example.ts";
import { whyOnlyForShow } from "./vet.ts";

type Written = NonNullable<Suggestion["test"]>;

const largestTest = 10_000;
/** In a sandbox, code that speaks of these may give another result than it gives the user. */
const surroundings = /\b(?:env|date|datetime|time|\w*locale\w*|random|fetch|requests|https?|open|config|settings)\b/i;

async function fromExample(clause: Clause, home: string, { tree }: LiveInquiry): Promise<Written | undefined> {
  const example = readExample(clause);
  const test = example && (await exampleTest(await openProject(await tree.snapshot()), example, home));
  return test && { ...test, writtenBy: "rule" };
}

async function fromSeat({ test }: Proposal, name: string, { tree }: LiveInquiry): Promise<Written | Tried> {
  if (!test || test.content.length > largestTest) return dropped("unfit_test", "it has no test, or too long a one");
  if (!/^\w[\w./-]*$/.test(test.name) || test.name.includes(".."))
    return dropped("outside_tree", "its test's name is not a plain file name");
  const file = { path: basename(test.name), content: test.content };
  const why = isTestPath(file.path) ? await whyOnlyForShow(file, name) : "its test is not named as one";
  return why ? dropped("unfit_test", why) : { ...(await placeTest(await tree.snapshot(), file)), writtenBy: "seat" };
}

function failedAssertions({ ending, complete, problems, tests }: TrialEvidence): Failure[] {
  if (ending !== "exited" || !complete || problems.length > 0) return [];
  return tests.flatMap(({ name, status, phase, error }) =>
    status === "failed" && phase !== "hook" && error?.kind === "assertion"
      ? { name, message: error.message, cause: "assertion" as const }
      : [],
  );
}

/** A warning if an assertion fails twice in the same way. The test gets a real sandbox, no network and no variables. */
async function runTwice(test: TestFile, name: string, { tree, signal, onProgress }: LiveInquiry): Promise<Conclusion> {
  const snapshot = await tree.snapshot();
  const runner = await detectRunner(snapshot, test);
  if (!runner) return silent("no_runner", "No test runner was found for the counter-test.");
  const choice = await tree.sandbox();
  if (!choice.available || choice.fallbackReason) {
    const why = choice.available ? choice.fallbackReason : `${choice.problem} ${choice.remedy}`;
    return conclusionFrom(ruling("blocked", "no_sandbox", `A counter-test needs a real sandbox. ${why}`), []);
  }
  const request = {
    snapshot,
    test,
    runner,
    sandbox: choice.sandbox,
    deadlineMs: tree.run.deadlineMs,
    signal,
    onProgress,
  };
  const first = await runTrial(request);
  const failed = failedAssertions(first);
  if (failed.length === 0)
    return silent("no_counter_example", "The counter-test passed, or failed by no assertion.", [first]);
  const second = await runTrial({ ...request, role: "repeat" });
  const again = failedAssertions(second);
  const failures = failed.filter((one) =>
    again.some((other) => other.name === one.name && other.message === one.message),
  );
  if (failures.length === 0)
    return silent("no_counter_example", "The counter-test did not fail in the same way twice.", [first, second]);
  const message = `The seat's test of ${name} fails, twice. Nothing shows that it expects what was asked for.`;
  return warning("counter_test_fails", message, [first, second], failures);
}

async function doubtAbout(home: Occurrence, uses: Occurrence[]): Promise<string | undefined> {
  const mayBeNamesake = (each: Occurrence) => each !== home && (each.declares || each.within === "unreadable");
  if (uses.some(mayBeNamesake)) return "More than one thing has that name.";
  const source = home.lines.join("\n");
  const isAlone =
    !surroundings.test(source) && !mayReadVariables(source) && !(await mayDependOnMore(home.path, source));
  return isAlone ? undefined : "The result may depend on more than the arguments.";
}

/** A test that a model wrote can assert anything, so only an example that the quote spells out can refute. */
export async function tryCounterTest(
  proposal: Proposal,
  quote: Quote,
  clause: Clause,
  inquiry: LiveInquiry,
): Promise<Tried> {
  const name = clause.subject.text.replace(/\(.*/, "");
  const found = /^[A-Za-z_$][\w$]*$/.test(name) ? await findOccurrences(await inquiry.tree.snapshot(), name) : [];
  const inProduct = found?.filter(({ path }) => !isTestPath(path)) ?? [];
  const home = inProduct.find(({ declares }) => declares);
  if (!home) return dropped("unfit_test", "the code defines nothing by its subject's name");
  const test = (await fromExample(clause, home.path, inquiry)) ?? (await fromSeat(proposal, name, inquiry));
  if ("verdict" in test) return test;
  if ((await inquiry.tree.files()).paths.has(test.path)) return dropped("unfit_test", "its test would replace a file");

  const ran = await runTwice(test, name, inquiry);
  const isExample = test.writtenBy === "rule" && ran.verdict === "warning";
  const judged = isExample
    ? refuted("example_fails", `${clause.subject.text} returns something else, twice.`, ran.evidence, ran.failures)
    : ran;
  return {
    ...(await withReservations(
      judged,
      { quote, clause, files: [], doubt: await doubtAbout(home, inProduct) },
      inquiry,
    )),
    test,
  };
}
