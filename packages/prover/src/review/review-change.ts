import type { Case, Hunt, Origin } from "@crossexamine/core";
import { createHunter, type HunterOptions, type HuntFailure } from "../hunt/hunter.ts";
import { type Texts, withView } from "../hunt/texts.ts";
import { findingOf, groupByEdit, suspicionOf } from "./cases.ts";
import { examineParts } from "./examine-parts.ts";
import { type ExistingTests, existingTestsOf } from "./existing-tests.ts";
import type { Site } from "./locate.ts";
import type { Omission, ReviewPlan } from "./plan.ts";
import { baseFolder } from "./prompts.ts";
import type { ReviewSettings } from "./try-test.ts";

export interface ChangeReviewRequest extends ReviewSettings, HunterOptions {
  /** What the author says of the change. */
  description?: string;
  origin?: Origin;
  /** The command line that reruns a Case. */
  rerunCommand?: (id: string) => string;
}

export interface ChangeReview {
  /** The proven changes of behaviour, regressions first. */
  findings: { case: Case; locatedBy: Site["shownBy"]; existingTests: ExistingTests }[];
  /** What was not proven. One may describe a vulnerability, so they are for the ledger alone. */
  suspicions: Case[];
  examined: string[];
  omitted: Omission[];
  usage: Hunt["usage"];
  /** Set if the seat failed while it hunted. */
  failure?: HuntFailure;
  /** Set if it failed to label a finding, which is then `unclear`. */
  labelFailure?: HuntFailure;
}

/** The head, and the base's version of each changed file. */
function textsForSeat({ base, head, changed }: ReviewPlan): Texts {
  const earlier = changed.flatMap(({ path }) => {
    const text = base.texts.get(path);
    return text === undefined ? [] : [[`${baseFolder}/${path}`, text] as const];
  });
  return new Map([...[...head.texts].filter(([path]) => path.split("/")[0] !== baseFolder), ...earlier]);
}

/** The Prosecutor: a seat writes tests against a change, and only those that the flip check admits become findings. */
export async function reviewChange(request: ChangeReviewRequest): Promise<ChangeReview> {
  const { plan, secrets = [], description = "", origin = { via: "review" }, onProgress } = request;
  const { rerunCommand = (id) => `cx replay ${id} --rerun` } = request;
  const hunter = createHunter(request);
  const context = await withView(textsForSeat(plan), secrets, (repository) =>
    examineParts({ settings: request, hunter, repository, description }),
  );
  const { proofs, unproven, examined, omitted, failure, labelFailure } = context;

  const heading = { ...hunter.record(), origin };
  const existingTestsNear = existingTestsOf(request);
  const findings: ChangeReview["findings"] = [];
  for (const group of groupByEdit(proofs)) {
    const [{ proof, attempts }] = group;
    const existingTests = await existingTestsNear(proof.site, attempts.at(-1)?.test.content ?? "");
    findings.push({ case: findingOf(group, heading, rerunCommand), locatedBy: proof.site.shownBy, existingTests });
  }
  const suspicions = unproven.map((each) => suspicionOf(each, heading, each.isCancelled));
  for (const finding of findings) onProgress?.({ type: "case_decided", case: finding.case });
  return { findings, suspicions, examined: [...examined], omitted, usage: heading.usage, failure, labelFailure };
}
