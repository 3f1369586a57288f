import { anyOf, pattern } from "../pattern.ts";
import { type Clause, withAsides } from "../reading/clauses.ts";
import { type Prose, spansIn, token, unmask } from "../reading/inline.ts";
import { condition, elsewhere, negation } from "../vocabulary/modality.ts";
import { type Finding, type Matcher, ownAct, passive } from "./matcher.ts";
import { countOf, number } from "./numbers.ts";

const workNoun = anyOf`changes?, fix(?:es)?, work, commits?, branch(?:es)?, updates?, cleanup, refactor, patch, edits?, docs,
  migration, tests?, files?, code, merge, rebase, feature, implementation, tag, follow-up, rest, PR`;
const modifier = pattern`(?!${negation}|${condition}|(?:no|you|your|was|were|be|only|to|of|in|on|for|that)\b)[^ ]+ `;
const work = pattern`${anyOf`it, them, that, this, these, those, everything, both, all`}(?= (?:as|to|in|on|up|with)\b|$)|${modifier}{0,4}${workNoun}|${token.any}`;
const subject = pattern`^(?:✓ )?(?:${anyOf`it, that, this, they, everything, both, all`}|${modifier}{0,3}${workNoun}|${token.hash}|${token.code}(?= is))`;
const gitTail = anyOf`as, in, to, on, onto, with, locally, up, now, too, successfully, separately, cleanly, together, at, so far, upstream`;
const ending = pattern`(?=$| ✓| ${gitTail})`;
const done = (verb: RegExp) => pattern`${ownAct}${verb}(?: ${work})?${ending}|${subject}${passive} ${verb}${ending}`;

const committed = done(/committed|amended(?= the commit)/);
const pushed = done(/(?:force[ -])?pushed/);
const madeCommits = pattern`${ownAct}(?:made|created) (?:an?|the|${number}) (?:\w+ )?commits?(?=$| ${gitTail}| ${token.hash})|^${number} (?:new )?commits? (?:made|created)|^commit (?:${token.hash} )?created`;
const inCommit = pattern`^(?:everything|it|all \w+|the (?:changes?|fix|work))${passive} in commit ${token.hash}`;
const commitCount = pattern`(${number}) (?:\w+ )?commits?\b`;
const notGit = anyOf`transactions?, database, DB, queue, stack, array, list, heap, buffer, registry, Docker Hub, image, npm, channel,
  memory, disk, storage, by, back, production, staging, device, clients?, to (?:keeping|making|using|the (?:idea|approach|plan))`;
const earlier = anyOf`earlier, previously, yesterday, last (?:time|week|turn|session), before`;
const ref = pattern`${token.code}|${anyOf`main, master, develop, origin, upstream`}(?!/)|[\w.-]+/[\w./-]*\w`;
const destination = pattern`\b(?:to|on|onto) (?:the )?(?:new |remote )?(?:branch )?(${ref})|(?:pushed|^branch) (?:the )?(?:branch )?(${token.code})|^(${token.code})`;
const remoteName = /^(origin|upstream|fork)(?:\/(.+))?$/;

export const matchGit: Matcher = (clauses, { prose, block }) => {
  const findings: Finding[] = [];
  for (const [index, clause] of clauses.entries()) {
    const { text } = clause;
    if (notGit.test(text) || earlier.test(text) || condition.test(text)) continue;
    if (isTerm(clause, clauses[index + 1]) || (block.type === "row" && !token.hash.test(prose.text))) continue;
    if (committed.test(text) || madeCommits.test(text) || inCommit.test(text)) {
      const { branch } = placeOf(text, prose);
      findings.push({
        kind: "committed",
        ...hashOf(clause, prose),
        ...(branch && { branch }),
        ...countOf(commitCount.exec(text)?.[1]),
      });
    }
    if (pushed.test(text)) findings.push({ kind: "pushed", ...hashOf(clause, prose), ...placeOf(text, prose) });
  }
  return findings;
};

/** "Committed: stored for good" defines a word; "Committed: `1a2b3c4`" reports a commit. */
function isTerm(clause: Clause, next: Clause | undefined): boolean {
  if (clause.asides.some((aside) => elsewhere.test(aside))) return true;
  return next?.link === ":" && clause.link === "" && !clause.text.includes(" ") && !token.any.test(next.text);
}

function hashOf(clause: Clause, prose: Prose): Pick<Finding, "commit"> {
  const [ownPart = ""] = withAsides(clause).split(/\b(?:on top of|after|from)\b/);
  const [hash, another] = spansIn(ownPart, "hash", prose);
  return hash && !another ? { commit: hash.split(" ")[0] } : {};
}

function placeOf(text: string, prose: Prose): Pick<Finding, "branch" | "remote"> {
  const place: Pick<Finding, "branch" | "remote"> = {};
  for (const match of text.matchAll(new RegExp(destination, "gi"))) {
    const name = unmask(match.slice(1).find(Boolean) ?? "", prose);
    const [, remote, branch = remote ? undefined : name] = remoteName.exec(name) ?? [];
    if (remote) place.remote = remote;
    if (branch && /^\w[\w./-]*\w$/.test(branch) && !branch.includes("..")) place.branch = branch;
  }
  return place;
}
