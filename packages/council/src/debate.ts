import type { OnProgress } from "@crossexamine/core";
import type { Seat } from "@crossexamine/seats";
import * as z from "zod/mini";
import { blind } from "./blind.ts";
import type { Clerk } from "./clerk.ts";
import type { Project } from "./facts/project.ts";
import { checksPerReview, ReviewWithChecks } from "./facts/proposal.ts";
import { settleFacts } from "./facts/settle.ts";
import { type CheckedFact, Decision, type Side } from "./hearing.ts";
import { answerPrompt } from "./prompts/answer.ts";
import { decidePrompt } from "./prompts/decide.ts";
import { type Matter, statementOf } from "./prompts/matter.ts";
import { reviewPrompt } from "./prompts/review.ts";

export interface Adviser {
  label: string;
  seat: Seat;
  lens?: string;
  /** What it said in an earlier hearing of the same matter by the same two, which it is not asked again. */
  earlier?: Pick<Side, "answer" | "review" | "checks">;
}

export interface Debate {
  matter: Matter;
  advisers: [Adviser, Adviser];
  chairman: Seat;
  project: Project | undefined;
  clerk: Clerk;
  onProgress?: OnProgress;
}

/** What the debate produced before it ended. The lists are in the order of the advisers. */
export interface DebateResult {
  answers: (string | undefined)[];
  reviews?: (Pick<Side, "review" | "checks"> | undefined)[];
  findings?: CheckedFact[];
  decision?: Decision;
}

const deadlineMs = 600_000;

async function answer({ seat, lens, earlier }: Adviser, { matter, project, clerk }: Debate) {
  if (earlier?.answer !== undefined) return earlier.answer;
  const prompt = answerPrompt(matter, project !== undefined, lens);
  return clerk.ask("answer", seat, {
    prompt,
    schema: z.string(),
    effort: "medium",
    repository: project?.view,
    deadlineMs,
  });
}

const blinded = (text: string, { seat }: Adviser, { matter }: Debate) => blind(text, seat, statementOf(matter));

const reviewRequest = { effort: "medium", deadlineMs } as const;

async function reviewInProse({ seat, lens }: Adviser, otherAnswer: string, { matter, clerk }: Debate) {
  const prompt = reviewPrompt(matter, otherAnswer, false, lens);
  const text = await clerk.ask("review", seat, { ...reviewRequest, prompt, schema: z.string() });
  return text === undefined ? undefined : { review: text, checks: [] };
}

async function review(adviser: Adviser, otherAnswer: string, debate: Debate) {
  const { earlier } = adviser;
  if (earlier?.review !== undefined) return { review: earlier.review, checks: earlier.checks ?? [] };
  const { matter, project, clerk } = debate;
  if (!project) return reviewInProse(adviser, otherAnswer, debate);
  const { seat, lens } = adviser;
  const prompt = reviewPrompt(matter, otherAnswer, true, lens);
  const request = { ...reviewRequest, prompt, schema: ReviewWithChecks, repository: project.view };
  return clerk.ask("review", seat, request, () => {
    clerk.notes.push(`${seat.name} could not propose checks, so it was asked to review without the repository.`);
    return reviewInProse(adviser, otherAnswer, debate);
  });
}

/** Answers, blind reviews, checks and the decision. A stage in which a seat fails is finished, and is the last. */
export async function holdDebate(debate: Debate): Promise<DebateResult> {
  const { advisers, matter, project, chairman, clerk, onProgress } = debate;
  const [a, b] = advisers;

  const answers = await Promise.all([answer(a, debate), answer(b, debate)]);
  if (answers[0] === undefined || answers[1] === undefined) return { answers };
  const [answerA, answerB] = [blinded(answers[0], a, debate), blinded(answers[1], b, debate)];

  const [byA, byB] = await Promise.all([review(a, answerB, debate), review(b, answerA, debate)]);
  const reviews = [byA, byB];
  if (!byA || !byB) return { answers, reviews };

  const proposedBy = (adviser: Adviser, { checks }: typeof byA) =>
    checks.slice(0, checksPerReview).map((check) => ({ ...check, fact: blinded(check.fact, adviser, debate) }));
  const checks = [...proposedBy(a, byA), ...proposedBy(b, byB)];
  const findings = project ? await settleFacts(checks, project, clerk.mask, { signal: clerk.signal, onProgress }) : [];

  const submissions = [
    { label: a.label, answer: answerA, reviewReceived: blinded(byB.review, b, debate) },
    { label: b.label, answer: answerB, reviewReceived: blinded(byA.review, a, debate) },
  ];
  const prompt = decidePrompt(matter, submissions, findings);
  const decision = await clerk.ask("decision", chairman, { prompt, schema: Decision, effort: "high", deadlineMs });
  return { answers, reviews, findings, decision };
}
