import { basename, dirname, extname, join } from "node:path";
import type { Failure, Suggestion, TrialEvidence } from "@crossexamine/core";
import { ruling } from "@crossexamine/core/internal";
import type { TestFile } from "@crossexamine/verifier";
import { detectRunner, isTestPath, placeTest, runTrial } from "@crossexamine/verifier/internal";
import { type Conclusion, conclusionFrom, refuted, silent, warning } from "../../conclusion.ts";
import type { LiveInquiry } from "../../inquiry.ts";
import { dropped, type Proposal, type Tried } from "../proposal.ts";
import { declares, findOccurrences, type Occurrence } from "../text/occurrences.ts";
import type { Clause } from "../words/clause.ts";
import type { Quote } from "../words/quote.ts";
import { withReservations } from "../words/reservations.ts";
import { readExample, testOf } from "./example.ts";
import { whyOnlyForShow } from "./vet.ts";

type Written = NonNullable<Suggestion["test"]>;

const largestTest = 10_000;
/** In a sandbox, such code may give another result than it gives the user. */
const readsSurroundings =
  /\b(?:env|environ|getenv|Date|datetime|time|Intl|\w*locale\w*|random|fetch|requests|https?|fs|open|config|settings)\b|toLocale/i;

/** So may code that keeps state, which the sentence may take to be set up, or that loads other code. */
const isNotAlone =
  /^(?:export )?(?:let|var) |^\S.*= (?:\{\}|\[\]|new (?:Map|Set)|dict\(|set\()|\b(?:global\w*|require|import(?! (?:re|math|string|type)\b))\b/m;

async function fromExample(clause: Clause, home: string, { tree }: LiveInquiry): Promise<Written | undefined> {
  const example = readExample(clause);
  const beside = { path: join(dirname(home), `example.test${extname(home)}`), content: "" };
  const runner =
    example &&
    ((await detectRunner(await tree.snapshot(), beside)) ?? (/\.[cm]?js$/.test(home) ? "node:test" : undefined));
  const test = example && runner && testOf(example, home, runner);
  if (!test) return undefined;
  return { ...(runner === "pytest" ? await placeTest(await tree.snapshot(), test) : test), writtenBy: "rule" };
}

async function fromSeat({ test }: Proposal, name: string, { tree }: LiveInquiry): Promise<Written | Tried> {
  if (!test || test.content.length > largestTest) return dropped("unfit_test", "it has no test, or too long a one");
  if (!/^\w[\w./-]*$/.test(test.name) || test.name.includes(".."))
    return dropped("outside_tree", "its test's name is not a plain file name");
  const file = { path: basename(test.name), content: test.content };
  const why = isTestPath(file.path) ? whyOnlyForShow(file, name) : "its test is not named as one";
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

function doubtAbout([home, ...namesakes]: Occurrence[]): string | undefined {
  if (namesakes.length > 0) return "More than one thing has that name.";
  const source = home?.lines.join("\n") ?? "";
  return readsSurroundings.test(source) || isNotAlone.test(source)
    ? "The result may depend on more than the arguments."
    : undefined;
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
  const homes = found?.filter((each) => declares(each, name) && !isTestPath(each.path)) ?? [];
  if (!homes[0]) return dropped("unfit_test", "the code defines nothing by its subject's name");
  const test = (await fromExample(clause, homes[0].path, inquiry)) ?? (await fromSeat(proposal, name, inquiry));
  if ("verdict" in test) return test;
  if ((await inquiry.tree.files()).paths.has(test.path)) return dropped("unfit_test", "its test would replace a file");

  const ran = await runTwice(test, name, inquiry);
  const isExample = test.writtenBy === "rule" && ran.verdict === "warning";
  const judged = isExample
    ? refuted("example_fails", `${clause.subject.text} returns something else, twice.`, ran.evidence, ran.failures)
    : ran;
  return { ...(await withReservations(judged, { quote, clause, files: [], doubt: doubtAbout(homes) }, inquiry)), test };
}
