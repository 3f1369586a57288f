import { context, getOctokit } from "@actions/github";
import { type Report, renderReport } from "@crossexamine/report";
import type { Examination } from "./examine.ts";
import type { PullRequest } from "./inputs.ts";

const marker = "<!-- crossexamine -->\n";
/** Without this note, a finding that was not looked for again would seem to be gone. */
const unfinished = "\nNot every check finished. The job's summary says why.\n";

/** Instructions that hold are counted in a comment, but are no reason to write one. */
const isWorthAComment = ({ cases }: Report) =>
  cases.some(({ verdict, origin }) => verdict === "refuted" || (verdict === "proven" && origin.via !== "check"));

/** Keeps the one comment up to date, unless a later push has overtaken this run. */
export async function updateComment(
  { report, problems }: Examination,
  { number, head }: PullRequest,
  token: string,
): Promise<void> {
  const { rest, paginate } = getOctokit(token);
  const thread = { ...context.repo, issue_number: number };
  const current = await rest.pulls.get({ ...context.repo, pull_number: number });
  if (current.data.head.sha !== head.sha) return;

  // A workflow's or an app's token may not ask who it is.
  const self = (await rest.users.getAuthenticated().catch(() => undefined))?.data.login;
  const comments = await paginate(rest.issues.listComments, { ...thread, per_page: 100 });
  const earlier = comments.find(
    ({ body, user }) => body?.startsWith(marker) && (self === undefined ? user?.type === "Bot" : user?.login === self),
  );
  const body = marker + renderReport(report, "md", { settledOnly: true }) + (problems.length > 0 ? unfinished : "");
  if (!earlier && isWorthAComment(report)) await rest.issues.createComment({ ...thread, body });
  if (earlier && earlier.body !== body) await rest.issues.updateComment({ ...thread, comment_id: earlier.id, body });
}
