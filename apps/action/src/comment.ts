import { context, getOctokit } from "@actions/github";
import { type Report, renderReport } from "@crossexamine/report";
import type { PullRequest } from "./inputs.ts";

const marker = "<!-- crossexamine -->\n";

/** Instructions that hold are counted in a comment, but are no reason to write one. */
const isWorthAComment = ({ cases }: Report) =>
  cases.some(({ verdict, origin }) => verdict === "refuted" || (verdict === "proven" && origin.via !== "check"));

/** Keeps the one comment up to date, unless a later push has overtaken this run. */
export async function updateComment(report: Report, { number, head }: PullRequest, token: string): Promise<void> {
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
  const body = marker + renderReport(report, "md", { settledOnly: true });
  if (!earlier && isWorthAComment(report)) await rest.issues.createComment({ ...thread, body });
  if (earlier && earlier.body !== body) await rest.issues.updateComment({ ...thread, comment_id: earlier.id, body });
}
