import { type Attempt, type Hypothesis, hasReason, type ReasonCode, type TrialEvidence } from "@crossexamine/core";
import { quoted } from "@crossexamine/nominator";
import { excerptAround } from "../hunt/excerpts.ts";
import { adviceFor, describeTrial, testRules } from "../hunt/guidance.ts";
import type { Texts } from "../hunt/texts.ts";
import type { Leads } from "./leads.ts";

export interface Brief {
  report: string;
  texts: Texts;
  leads: Leads;
  conventions: string;
}

/** An attempt, and the run on the buggy state alone that explains it. */
export interface Lesson {
  attempt: Attempt;
  log?: TrialEvidence;
}

const reach = 20;

const inversion = `Write the test in two steps. First make it pass on today's code, by asserting the wrong behaviour exactly as it happens: the wrong value, or that the error is raised. That is \`content\`. Then give the lines of that assertion as \`wrongAssertion\`, and as \`rightAssertion\` the lines that assert what should happen instead. Both forms are run: the first must pass, and the second must fail with \`expectedFailure\` and pass under any correct fix. So let \`rightAssertion\` ask for no more than the report does, and name the test after the right behaviour.`;

const ownAdvice: Record<string, string> = {
  not_inverted: "Copy wrongAssertion exactly from content, where it must occur once, and make rightAssertion differ.",
  witness_failed:
    "The first form must pass on today's code, and did not. The log shows what really happens: assert that, or if it is right already, try other inputs or another hypothesis.",
  repeated_attempt: "That test was tried before. Write another.",
  fails_on_good:
    "It fails today, but does not pass on an older version that lacks the bug. Use only long-standing names, and assert less.",
} satisfies Partial<Record<ReasonCode, string>>;

function describeLeads({ texts, leads }: Brief): string[] {
  if (leads.files.length === 0) return [];
  const excerpts = leads.files.map(({ path, lines }) => {
    // What follows a declaration matters more than what precedes it.
    const centres = (lines.length > 0 ? lines : [1]).map((line) => line + reach / 2);
    return quoted("source", `${path}\n${excerptAround((texts.get(path) ?? "").split(/\r?\n/), centres, reach)}`);
  });
  return [
    "A search by the report's stack frames and words found these places. The cause may lie elsewhere.",
    ...excerpts,
  ];
}

const opening = (brief: Brief) => [
  "Reproduce a reported bug with a test. You can list, read and search the repository as it is with the bug. Read the code that the report concerns, and follow its calls, before you answer.",
  quoted("bug_report", brief.report),
  ...describeLeads(brief),
  brief.conventions,
  testRules(),
  inversion,
];

export const firstPrompt = (brief: Brief): string =>
  [
    ...opening(brief),
    "Rank up to three hypotheses about the cause, the likeliest first, each in one sentence with its file and line. Then write the test for the likeliest. If no test can show this bug, leave the test out.",
  ].join("\n\n");

/** A refusal's own message may quote the fixed state, so the seat gets only its code. */
function describeLesson({ attempt, log }: Lesson): string {
  const { number, test, witness, expected, reason } = attempt;
  const isUnturned = hasReason({ reason }, "witness_failed", "not_inverted");
  const form = isUnturned ? "in its first form" : `as turned, and expected to fail with ${JSON.stringify(expected)}`;
  return [
    `Attempt ${number}, ${form}:`,
    quoted("test", `${test.path}\n${isUnturned ? (witness ?? test.content) : test.content}`),
    ...(log ? [describeTrial(log)] : []),
    `Refused as ${reason.code}. ${ownAdvice[reason.code] ?? adviceFor(reason.code) ?? ""}`,
  ].join("\n");
}

export function laterPrompt(brief: Brief, hypotheses: readonly Hypothesis[], lessons: readonly Lesson[]): string {
  const ranked = hypotheses.map(({ summary, file = "" }, index) => `${index + 1}. ${summary} ${file}`);
  return [
    ...opening(brief),
    "You ranked these hypotheses, and tried the tests below. Each log is from today's code.",
    quoted("hypotheses", ranked.join("\n")),
    ...lessons.map(describeLesson),
    "Write a better test, again in its first form. If the logs show that a hypothesis is wrong, go on to the next. If no test can show this bug, leave the test out.",
  ].join("\n\n");
}
