import { type Attempt, type Case, type Hypothesis, hasReason, type Origin, stamp } from "@crossexamine/core";
import type { RepositoryView } from "@crossexamine/nominator";
import { createJudge, grounded, type Judge, pathsOf, refused } from "../hunt/attempt.ts";
import { describeConventions } from "../hunt/conventions.ts";
import { createHunter, type Hunter, type HunterOptions, type HuntFailure } from "../hunt/hunter.ts";
import { placeNewTest } from "../hunt/place.ts";
import { readTexts, withView } from "../hunt/texts.ts";
import { conclude, type Stop, type Tried } from "./conclude.ts";
import { findLeads, isProduct } from "./leads.ts";
import { type Brief, firstPrompt, laterPrompt } from "./prompt.ts";
import { FirstReply, LaterReply, type Proposal, turnAssertion } from "./proposal.ts";
import { type HuntSettings, type TestJudgement, tryTest } from "./try-test.ts";

export interface InvestigationRequest extends HuntSettings, HunterOptions {
  /** A bug report or a stack trace. */
  report: string;
  /** How many tests the seat may write. Default: 4, the first and three refinements. */
  attempts?: number;
  /** Text that the failure must hold, in place of the seat's own expectation. */
  expect?: string;
  origin?: Origin;
}

export interface Investigation {
  case: Case;
  /** Set if the search ended because the seat failed. */
  failure?: HuntFailure;
}

/** One search, as it stands. */
interface Search {
  request: InvestigationRequest;
  brief: Brief;
  hunter: Hunter;
  judge: Judge;
  /** The paths of both states. */
  taken: ReadonlySet<string>;
  hypotheses: Hypothesis[];
  tried: Tried[];
}

/** How many tests a seat may write in one investigation, unless the request says otherwise. */
export const defaultAttempts = 4;
const mostHypotheses = 3;

async function nextProposal(search: Search, repository: RepositoryView): Promise<{ test?: Proposal; stop?: Stop }> {
  const { brief, hunter, hypotheses, tried } = search;
  if (tried.length > 0) {
    const prompt = laterPrompt(brief, hypotheses, tried);
    const reply = await hunter.ask({ task: "refine the test", prompt, schema: LaterReply, repository });
    return reply.failure ? { stop: reply.failure } : reply.data;
  }
  const reply = await hunter.ask({ task: "write a test", prompt: firstPrompt(brief), schema: FirstReply, repository });
  if (reply.failure) return { stop: reply.failure };
  for (const each of reply.data.hypotheses.slice(0, mostHypotheses)) {
    hypotheses.push(grounded(each, brief.texts.get(each.file ?? "")?.split("\n").length));
  }
  search.request.onProgress?.({ type: "hypotheses_ranked", hypotheses });
  return reply.data;
}

async function attemptWith(proposal: Proposal, search: Search): Promise<Tried> {
  const { request, brief, judge, taken, hypotheses, tried } = search;
  const [placed, turned] = [placeNewTest(proposal.path, taken), turnAssertion(proposal)];
  const witness = proposal.content;
  const expected = request.expect ?? (proposal.expectedFailure.trim() || "AssertionError");
  const test = { path: placed.refusal ? proposal.path : placed.path, content: turned.content ?? witness };
  const hypothesis = hypotheses[(proposal.hypothesis ?? 0) - 1] && proposal.hypothesis;
  const heading = { number: tried.length + 1, hypothesis, test, witness, expected };
  request.onProgress?.({ type: "attempt_started", number: heading.number, hypothesis, test });

  const [reason, candidate] = [placed.refusal ?? turned.refusal, { test, witness, expected }];
  const suspects = [...hypotheses.flatMap(({ file }) => file ?? []), ...brief.leads.files.map(({ path }) => path)];
  const product = [...new Set([...suspects, ...brief.texts.keys()])].filter(isProduct);
  const outcome: TestJudgement = reason
    ? refused(reason)
    : await judge(candidate, () => tryTest({ ...candidate, product }, request));

  const { decisive, culprit, log, ...result } = outcome;
  const attempt: Attempt = { ...heading, ...result };
  request.onProgress?.({ type: "attempt_finished", attempt });
  return { attempt, decisive, culprit, log };
}

async function pursue(search: Search, view: RepositoryView): Promise<Stop | undefined> {
  const { attempts = defaultAttempts, range, signal } = search.request;
  while (search.tried.length < attempts) {
    const { test, stop = "declined" } = await nextProposal(search, view);
    if (!test) return signal?.aborted ? "cancelled" : stop;
    const tried = await attemptWith(test, search);
    search.tried.push(tried);
    const { outcome, reason } = tried.attempt;
    if (outcome === "admitted" || (outcome === "reproduced" && !range)) return undefined;
    if (signal?.aborted) return "cancelled";
    // No other test would start either.
    if (hasReason({ reason }, "not_started")) return undefined;
  }
  return undefined;
}

async function openSearch(request: InvestigationRequest): Promise<Search> {
  const { report, buggy, fixed = buggy } = request;
  const texts = await readTexts(buggy.snapshot);
  const leads = await findLeads(report, texts);
  const sources = leads.files.map(({ path }) => path);
  const conventions = await describeConventions(buggy.snapshot, texts, { sources, names: leads.names });
  const taken = await pathsOf([buggy, fixed]);
  const brief = { report, texts, leads, conventions };
  return {
    request,
    brief,
    hunter: createHunter(request),
    judge: createJudge(request.signal),
    taken,
    hypotheses: [],
    tried: [],
  };
}

/** The Detective: a seat that sees only the buggy state writes tests for a report, until the flip check admits one. */
export async function investigate(request: InvestigationRequest): Promise<Investigation> {
  const { report, secrets = [], origin = { via: "prove" }, onProgress } = request;
  const search = await openSearch(request);
  const stop = await withView(search.brief.texts, secrets, (view) => pursue(search, view));
  const { attempts, culprit, testPath, ...decision } = conclude(search.tried, stop);
  const decided: Case = {
    ...stamp(),
    claim: { kind: "bug_exists", text: report, source: testPath === undefined ? undefined : { file: testPath } },
    ...decision,
    hunt: { ...search.hunter.record(), hypotheses: search.hypotheses, attempts, culprit },
    origin,
  };
  onProgress?.({ type: "case_decided", case: decided });
  return { case: decided, failure: typeof stop === "object" ? stop : undefined };
}
