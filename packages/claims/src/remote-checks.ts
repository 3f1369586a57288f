import type { Draft } from "./matchers/matcher.ts";
import { anyOf, pattern } from "./pattern.ts";
import type { Statement } from "./reading/statements.ts";

const pullRequest = anyOf`PRs?, MR, (?:pull|merge) requests?`;
const forge = pattern`${pullRequest}|${anyOf`(?<!:)CI, GitHub Actions, mergeable, gh run`}|/pull/\d`;
const jobs = anyOf`(?<!type |lint |format )checks, jobs?, workflows?`;
const mergeStatus = anyOf`status, mergeable, merge state, green`;
const readsJobs = /^gh (?:pr checks|run)\b/;
const ranHere = anyOf`local(?:ly)?, pre-(?:commit|push), hooks?, I (?:re-?)?ran, before (?:push|committ|open)ing`;

/**
 * In a message about a pull request, "all checks pass: Build, Lint, Test" lists jobs that ran elsewhere, perhaps on
 * another commit. Only a command, a count or a word such as "locally" shows that the writer ran them.
 */
export function dropRemoteChecks(drafts: Draft[], statement: Statement): Draft[] {
  const others = drafts.filter(({ scope }) => !scope);
  const showsARun = drafts.some(({ scope, command, count }) => scope && (command || count));
  return others.length < drafts.length && !showsARun && listsJobs(statement) ? others : drafts;
}

function listsJobs({ prose, before, leads, block }: Statement): boolean {
  const title = leads.at(-1)?.text ?? "";
  const spans = [...(leads.at(-1)?.spans ?? []), ...before.spans, ...prose.spans];
  if (spans.some((span) => readsJobs.test(span))) return true;
  const around = [title, block.header, before.text, prose.text].join("\n");
  if (ranHere.test(around)) return false;
  const isStatusOfRequest = pullRequest.test(title) && (mergeStatus.test(title) || /check/i.test(block.header ?? ""));
  return isStatusOfRequest || jobs.test([title, block.header, prose.text].join("\n"));
}

export function speaksOfForge(markdown: string): boolean {
  return forge.test(markdown);
}
