import type { Case } from "@crossexamine/core";
import { buildReport, Report } from "@crossexamine/report";
import * as z from "zod/mini";
import type { Answer, Cx } from "./cx.ts";
import { type Inputs, isFromFork, type PullRequest } from "./inputs.ts";

export interface Job {
  cx: Cx;
  inputs: Inputs;
  pullRequest: PullRequest;
  base: string;
  /** Why the pull request's code cannot be run here, if it cannot. */
  noSandbox?: string;
}

export interface Examination {
  report: Report;
  /** What was asked for and could not be done. None of it is held against the pull request. */
  problems: string[];
}

const Seats = z.object({ seats: z.array(z.object({ name: z.string(), foundIn: z.string() })) });

const skipped = (note: string): Answer<Report> => ({ data: buildReport([], { notes: [note] }) });

async function checkInstructions({ cx, inputs, base }: Job): Promise<Answer<Report>> {
  if (inputs.instructions === "off") return {};
  return cx(Report, ["check", ...(inputs.instructions === "changed" ? ["--since", base] : [])]);
}

async function verifyChanges({ cx, inputs, base, noSandbox }: Job): Promise<Answer<Report>> {
  if (!inputs.verify) return {};
  return noSandbox ? { problem: noSandbox } : cx(Report, ["verify", "--since", base]);
}

async function examineDescription({ cx, inputs, pullRequest, base, noSandbox }: Job): Promise<Answer<Report>> {
  if (!inputs.description || !pullRequest.body?.trim()) return {};
  if (noSandbox) return { problem: noSandbox };
  return cx(Report, ["examine", "--message", "-", "--since", base], pullRequest.body);
}

async function seatFor({ cx, inputs }: Job): Promise<Answer<string>> {
  if (inputs.seat) return { data: inputs.seat };
  const { data, problem } = await cx(Seats, ["seats"]);
  // An agent CLI that happens to be installed on a runner is nobody's choice of a seat.
  return { data: data?.seats.find(({ foundIn }) => foundIn !== "path")?.name, problem };
}

async function review(job: Job): Promise<Answer<Report>> {
  const { cx, inputs, pullRequest, base, noSandbox } = job;
  if (!inputs.review) return {};
  if (isFromFork(pullRequest)) return skipped("No seat reviews a pull request from a fork.");
  const { data: seat, problem } = await seatFor(job);
  if (!seat) return problem ? { problem } : skipped("No seat is configured, so no review ran.");
  if (noSandbox) return { problem: noSandbox };
  const choice = [`--seat=${seat}`, ...(inputs.model ? [`--model=${inputs.model}`] : [])];
  const description = `${pullRequest.title}\n\n${pullRequest.body ?? ""}`;
  return cx(Report, ["review", "--base", base, "--head", "HEAD", "--description", "-", ...choice], description);
}

/** A runner's checkout says nothing about what the author committed or pushed. */
const canBeJudgedHere = ({ claim }: Case) => claim.kind !== "committed" && claim.kind !== "pushed";

/** A review counts its suspicions as unchecked, and does not list them. */
const withheldFrom = ({ summary, cases }: Report) => summary.unchecked - buildReport(cases).summary.unchecked;

const parts = {
  "Verifying the changes": verifyChanges,
  "Checking the instructions": checkInstructions,
  "Examining the description": examineDescription,
  "The review": review,
};

export async function examinePullRequest(job: Job): Promise<Examination> {
  const [reports, problems]: [Report[], string[]] = [[], []];
  for (const [name, run] of Object.entries(parts)) {
    const { data, problem } = await run(job);
    if (data) reports.push(data);
    if (problem) problems.push(`${name} did not finish. ${problem}`);
  }
  const cases = reports.flatMap((each) => each.cases).filter(canBeJudgedHere);
  const notes = [...problems, ...reports.flatMap(({ headline, notes }) => [...(headline ? [headline] : []), ...notes])];
  const report = buildReport(cases, { title: `At ${job.pullRequest.head.sha.slice(0, 12)}`, notes });
  for (const withheld of reports.map(withheldFrom)) {
    report.summary.claims += withheld;
    report.summary.unchecked += withheld;
  }
  return { report, problems };
}

export function objectsTo({ cases }: Report, failOn: Inputs["fail-on"]): boolean {
  const isObjection = ({ verdict, finding }: Case) =>
    verdict === "refuted" || (finding !== undefined && (failOn === "change" || finding.label === "unintended"));
  return failOn !== "never" && cases.some(isObjection);
}
