import { anyOf, everywhere, pattern } from "../pattern.ts";
import { type Clause, splitClauses, withAsides } from "../reading/clauses.ts";
import { type Prose, spansIn, token, unmask } from "../reading/inline.ts";
import { countOf, number } from "../reading/numbers.ts";
import { commitLabel, commitListTitle, commitPhrasings, notGit, pushPhrasings } from "../vocabulary/git.ts";
import { elsewhere } from "../vocabulary/modality.ts";
import type { Draft, Matcher } from "./matcher.ts";

const commitCount = pattern`(?:made |created |^)(${number}) (?:\w+ )?commits?\b`;
const namedByCode = pattern`pushed (${token.code})|^(${token.code}) is`;
const gitWord = /commit|push|amended|branch|remote|origin|‹_hash/i;
const reportsInBrackets = /^pushed to (?:the )?PR\b|\b(?:fix|changes) committed$/i;
const refName = /^(?:main|master|develop|HEAD|[\da-f]{7,}\.\.[\da-f]{7,}|[\w.]+[/-][\w./-]+)$/;
const ref = pattern`${token.code}|${anyOf`main, master, develop, origin, upstream`}(?!/)|[\w.-]+/[\w./-]*\w`;
const preposed = pattern`\b(?:to|on|onto) (?:the )?(?:new |remote )?(?:branch )?(${ref})`;
const destination = everywhere(
  pattern`${preposed}|(?:pushed|^branch) (?:the )?(?:branch )?(${token.code})|^(${token.code})`,
);
/** Further down, or in the past tense, such a sentence is more often about history. */
const announcesCommit = /^commit ‹_hash_\d+›(?:[.:]?$| \(\d+ files?\b| (?:fixes|addresses|has the fix)\b)/i;
const remoteName = /^(origin|upstream|fork)(?:\/(.+))?$/;

export const matchGit: Matcher = (clauses, { prose, block, leads, line }) => {
  const namesCommit = token.hash.test(prose.text);
  if (block.type === "row" && !namesCommit) return [];
  const opensWithCommit = line === 1 && announcesCommit.test(prose.text);
  if (namesCommit && (opensWithCommit || isCommitEntry(prose.text, leads.at(-1)?.text ?? ""))) {
    return [{ kind: "committed", ...hashIn(clauses[0]?.text ?? "", prose) }];
  }
  const asides = clauses.flatMap((clause) => clause.asides);
  const inBrackets = asides.filter((aside) => namesCommit || reportsInBrackets.test(aside)).map(splitClauses);
  return [clauses, ...inBrackets].flatMap((run) =>
    run.flatMap((clause, index) => readClause(clause, run[index + 1], prose)),
  );
};

/** "`4f2a9c1` Add paging" under "Commits:", or "Commit `4f2a9c1`: add paging". */
function isCommitEntry(text: string, title: string): boolean {
  return text.startsWith("‹_hash")
    ? commitListTitle.test(title)
    : /^commit ‹_hash_\d+›(?::| [—-]) /i.test(text) && !title;
}

function readClause(clause: Clause, next: Clause | undefined, prose: Prose): Draft[] {
  const text = clause.text.replace(/^✓ /, "");
  if (!gitWord.test(text)) return [];
  const [name] = spansIn(namedByCode.exec(text)?.[0] ?? "", "code", prose);
  if ((name && !refName.test(name)) || notGit.test(text) || isTerm(clause, next)) return [];

  const labelled = next?.link === ":" && next.text.startsWith("‹_hash") ? next.text : "";
  const commit = hashIn(`${withAsides(clause)} ${labelled}`, prose);
  const drafts: Draft[] = [];
  if (commitPhrasings.some((each) => each.test(text)) || (labelled && !clause.link && commitLabel.test(text))) {
    const { branch } = placeOf(text, prose);
    drafts.push({ kind: "committed", ...commit, ...(branch && { branch }), ...countOf(commitCount.exec(text)?.[1]) });
  }
  if (/push|branch|remote|origin/i.test(text) && pushPhrasings.some((each) => each.test(text)))
    drafts.push({ kind: "pushed", ...commit, ...placeOf(text, prose) });
  return drafts;
}

/** Whether the word only names a state: "Committed: stored for good", "staged → committed", "committed and unstaged files". */
function isTerm(clause: Clause, next: Clause | undefined): boolean {
  if (clause.asides.some((aside) => elsewhere.test(aside))) return true;
  if (token.any.test(clause.text) && (clause.link !== "→" || token.hash.test(clause.text))) return false;
  if (clause.link === "→" || next?.link === "→") return true;
  if (next?.link === "and")
    return clause.text.endsWith("committed") && /^(?:un\w+ed|\w+-\w+) (?!to\b|the\b|it\b)/.test(next.text);
  return next?.link === ":" && clause.link === "" && !clause.text.includes(" ") && !token.any.test(next.text);
}

function hashIn(text: string, prose: Prose): Pick<Draft, "commit"> {
  const [ownPart = ""] = text.split(/\b(?:on top of|after|from)\b/);
  const [hash, another] = spansIn(ownPart, "hash", prose);
  return hash && !another ? { commit: hash.split(" ")[0] } : {};
}

function placeOf(text: string, prose: Prose): Pick<Draft, "branch" | "remote"> {
  const place: Pick<Draft, "branch" | "remote"> = {};
  for (const match of text.matchAll(destination)) {
    const name = unmask(match.slice(1).find(Boolean) ?? "", prose);
    const [, remote, branch = remote ? undefined : name] = remoteName.exec(name) ?? [];
    if (remote) place.remote = remote;
    if (branch && /^\w[\w./-]*\w$/.test(branch) && !branch.includes("..")) place.branch = branch;
  }
  return place;
}
