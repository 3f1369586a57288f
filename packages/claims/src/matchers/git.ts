import { anyOf, everywhere, pattern } from "../pattern.ts";
import { type Clause, withAsides } from "../reading/clauses.ts";
import { type Prose, spansIn, token, unmask } from "../reading/inline.ts";
import { condition, elsewhere, negation } from "../vocabulary/modality.ts";
import { type Finding, type Matcher, ownAct, passive } from "./matcher.ts";
import { countOf, number } from "./numbers.ts";

const workNoun = anyOf`changes?, fix(?:es)?, work, commits?, branch(?:es)?, updates?, cleanup, refactor, patch, edits?, docs,
  migration, tests?, (?<=changed |new |modified |\d )files, code, merge, rebase, feature, implementation, tag, follow-up, rest, PR`;
const modifier = pattern`(?!${negation}|${condition}|(?:no|you|your|was|were|be|only|to|of|in|on|for|that)\b)[^ ]+ `;
const work = pattern`${anyOf`it, them, that, this, these, those, everything, both, all`}(?= (?:as|to|in|on|up|with)\b|$)|${modifier}{0,4}${workNoun}|(?:branch |commit )?${token.any}`;
const subject = pattern`^(?:✓ )?(?:${anyOf`it, that, this, they, everything, both, all`}|${modifier}{0,3}${workNoun}|${token.hash}|branch ${token.code}|${token.code}(?= is))`;
const gitTail = anyOf`as, in, to, on, onto, with, locally, up, now, too, successfully, separately, cleanly, together, at, so far, upstream`;
const ending = pattern`(?=$| ✓| ${gitTail})`;
const done = (verb: RegExp) => pattern`${ownAct}${verb}(?: ${work})?${ending}|${subject}${passive} ${verb}${ending}`;

const committed = done(/committed|amended(?= the commit)/);
const pushed = done(/(?:force[ -])?pushed/);
const madeCommits = pattern`${ownAct}(?:made|created) (?:(?:an?|the|${number}) (?:\w+ )?)?commits?(?=$| ${gitTail}| ${token.hash})|^${number} (?:new )?commits? (?:made|created)|^commit (?:${token.hash} )?created`;
const holder = anyOf`everything, it, all \w+, the (?:changes?|fix|work)`;
const inCommit = pattern`(?:^${holder}${passive}|${ownAct}fixed.*) in (?:follow-up )?commit ${token.hash}|${ownAct}landed as ${token.hash}`;
const namedByCode = pattern`pushed (${token.code})|^(${token.code}) is`;
const refName = /^(?:main|master|develop|HEAD|[\w.]+[/-][\w./-]+)$/;
const commitCount = pattern`(${number}) (?:\w+ )?commits?\b`;
const notGit = anyOf`transactions?, database, DB, queue, stack, array, list, heap, buffer, registry, Docker Hub, image, npm, channel,
  automatically, always, each, every, memory, disk, storage, by, back, production, staging, device, clients?, to (?:keeping|making|using|(?:the|an?|this) (?:\w+ )?(?:idea|approach|plan|design|API))`;
const earlier = anyOf`earlier, previously, yesterday, last (?:time|week|turn|session), before`;
const ref = pattern`${token.code}|${anyOf`main, master, develop, origin, upstream`}(?!/)|[\w.-]+/[\w./-]*\w`;
const destination = everywhere(
  pattern`\b(?:to|on|onto) (?:the )?(?:new |remote )?(?:branch )?(${ref})|(?:pushed|^branch) (?:the )?(?:branch )?(${token.code})|^(${token.code})`,
);
const remoteName = /^(origin|upstream|fork)(?:\/(.+))?$/;

export const matchGit: Matcher = (clauses, { prose, block }) => {
  const findings: Finding[] = [];
  for (const [index, clause] of clauses.entries()) {
    const { text } = clause;
    const next = clauses[index + 1];
    const [name] = spansIn(namedByCode.exec(text)?.[0] ?? "", "code", prose);
    if (name && !refName.test(name)) continue;
    const labelled = next?.link === ":" && next.text.startsWith("‹_hash") ? next.text : "";
    const commit = hashIn(`${withAsides(clause)} ${labelled}`, prose);
    if (notGit.test(text) || earlier.test(text) || condition.test(text)) continue;
    if (isTerm(clause, next) || (block.type === "row" && !token.hash.test(prose.text))) continue;
    if (
      committed.test(text) ||
      madeCommits.test(text) ||
      inCommit.test(text) ||
      (labelled && index === 0 && /^commit$/i.test(text))
    ) {
      const { branch } = placeOf(text, prose);
      findings.push({
        kind: "committed",
        ...commit,
        ...(branch && { branch }),
        ...countOf(commitCount.exec(text)?.[1]),
      });
    }
    if (pushed.test(text)) findings.push({ kind: "pushed", ...commit, ...placeOf(text, prose) });
  }
  return findings;
};

/** Whether the word names a state, as in "Committed: stored for good", "staged → committed" or "committed and unstaged files". */
function isTerm(clause: Clause, next: Clause | undefined): boolean {
  if (clause.asides.some((aside) => elsewhere.test(aside))) return true;
  const isStep = [clause, next].some((each) => each?.link === "→") && !token.hash.test(clause.text);
  const isAdjective =
    next?.link === "and" && /^(?:un\w+ed|\w+-\w+) [^ ]/.test(next.text) && clause.text.endsWith("committed");
  if (isStep || isAdjective) return true;
  return next?.link === ":" && clause.link === "" && !clause.text.includes(" ") && !token.any.test(next.text);
}

function hashIn(text: string, prose: Prose): Pick<Finding, "commit"> {
  const [ownPart = ""] = text.split(/\b(?:on top of|after|from)\b/);
  const [hash, another] = spansIn(ownPart, "hash", prose);
  return hash && !another ? { commit: hash.split(" ")[0] } : {};
}

function placeOf(text: string, prose: Prose): Pick<Finding, "branch" | "remote"> {
  const place: Pick<Finding, "branch" | "remote"> = {};
  for (const match of text.matchAll(destination)) {
    const name = unmask(match.slice(1).find(Boolean) ?? "", prose);
    const [, remote, branch = remote ? undefined : name] = remoteName.exec(name) ?? [];
    if (remote) place.remote = remote;
    if (branch && /^\w[\w./-]*\w$/.test(branch) && !branch.includes("..")) place.branch = branch;
  }
  return place;
}
