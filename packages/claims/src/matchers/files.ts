import { anyOf, pattern } from "../pattern.ts";
import type { Clause } from "../reading/clauses.ts";
import { spansIn, token } from "../reading/inline.ts";
import { number } from "../reading/numbers.ts";
import type { Statement } from "../reading/statements.ts";
import { ownAct, passive, thisChange } from "../vocabulary/acts.ts";
import type { Draft, Matcher } from "./matcher.ts";

type FileKind = "file_created" | "file_deleted";

const adjective = anyOf`an?, the, new, old, unused, obsolete, stale, legacy, dead, empty, temporary, temp, redundant, duplicate,
  now-\w+, deprecated, leftover, stray, small, shared, minimal, dedicated, separate, standalone, entire, both, ${number}`;
const fileNoun = anyOf`(?:[\w-]+ )?(?:files?|modules?|scripts?|pages?|doc(?:ument)?s?|workflows?|migrations?|components?|fixtures?|hooks?|helpers?|skills?|guides?|changesets?|README)`;
const object = pattern`(?:${adjective} )*(?:${fileNoun} (?:at |called |named |in )?)?(${token.path})(?: ${fileNoun})?`;
const afterPath = anyOf`with, for, which, that, containing, covering, (?!using|handling|parsing|loading|logging)\w+ing \S+, entirely, completely, too,
  again, as (?:you )?(?:asked|requested), from the (?:schema|template), to (?:hold|house|handle|cover|test|assert|document|describe|provide|keep|centrali[sz]e|inspect|share|run|check), at the (?:repo |project )?root`;
const ending = pattern`(?=$| ✓| ${afterPath})`;
const onlyPath = pattern`^(?:✓ )?(?:${adjective} )*(${token.path})${ending}`;

/** Says that a name was put on a list or taken off it, while the file itself stayed as it was. */
const editsAList = pattern`\b(?:to|from|in|into) (?:the |an? )?(?:${token.any}|(?:[\w-]+ ){0,2}(?:list|index|config|ignore\w*|git\w*|tracking|manifest|commit|PR)\b)`;

const phrasings = [
  wording(
    "file_created",
    /created|added|wrote|scaffolded|generated|made(?= a new file)/,
    /creates|adds/,
    /new(?: file)?|created|added/,
  ),
  wording(
    "file_deleted",
    /deleted|removed|got rid of|dropped(?= the (?:obsolete|unused|old|stale))/,
    /deletes|removes/,
    /deleted|removed/,
  ),
];

function wording(kind: FileKind, past: RegExp, present: RegExp, status: RegExp) {
  return {
    kind,
    verb: pattern`${past}|${present}|${status}`,
    active: pattern`(?:${ownAct}${past}|${thisChange}${present}) ${object}${ending}`,
    passive: pattern`^(?:✓ )?${object}(?: was| were)?${passive} ${status}(?: entirely| successfully|(?<=created) with .*)?(?: ✓)?$`,
    status: pattern`^(?:✓ )?${status}$`,
    title: pattern`(?:${ownAct}${status} (?:${adjective} |these |following )*(?:\w+ )?files?|^(?:new )?(?:test )?files? ${status}|${ownAct}(?=created|deleted|removed:?$)${past}|^(?:here's )?what (?:I|was) (?=created|deleted)${past})(?: in ${token.code})?(?: \(\d+(?: files)?\))?:?$`,
  };
}

const announcedNew = pattern`^(?:✓ )?(?:the new file is |new (?:${fileNoun} )?)(${token.path})(?:${ending}| \w+s )`;
const intoNew = pattern`(?:${ownAct}(?:put|moved|extracted|split) .{1,80} (?:in|into|to)|^(?:[\w-]+ ){1,3}now lives? in) (?:a |the )?new`;
const movesIntoNew = pattern`${intoNew} (?:${fileNoun} )?(${token.path})$`;
const document = /(?:[\w-]+ ){0,4}(?:report|document|doc|guide|script|plan|migration|summary|analysis|spec|design)/;
const savesDocument = pattern`(?:${ownAct}(?:wrote|written|saved) (?:the|an?) (?:${document}|results|findings)|^(?:✓ )?${document}(?: has been)? (?:written|saved)) (?:to|at) (${token.path})${ending}`;
const createsAt = pattern`(?:${ownAct}(?:created|added) (?:an?|the|new) (?:[\w-]+ ){0,3}?${fileNoun}|^(?:✓ )?(?:[\w-]+ )?${fileNoun} created|^created) at (${token.path})${ending}`;
/** Each stands behind a word that it needs, so that few are ever compiled. */
const announcements: [RegExp, RegExp][] = [
  [/new/i, announcedNew],
  [/new/i, movesIntoNew],
  [/wrote|written|saved/i, savesDocument],
  [/ at /i, createsAt],
];
const createsNamedFile = pattern`(?:${ownAct}created (?:[\w-]+ ){0,4}${fileNoun}|${ownAct}added an? (?:[\w-]+ ){0,3}(?:file|script|module)|${intoNew} file|^(?:✓ )?(?:new(?: ${fileNoun})?|added docs))$`;
const byDeleting = pattern`${ownAct}\w+ed .{0,80}by deleting ${object}$|^(${token.path}) is (?:now )?gone$`;
const isObsolete = pattern`^(${token.path}) (?:is|was) (?:no longer \w+|unused|obsolete|dead code)$`;
/** Beside a path. "New helper" or "new component" may be only a part of that file. */
const newFileRemark = /^new (?:[\w-]+ )?(?:file|module|changeset|migration|script)(?: .*|$)/i;
const listVerb = /\b(?:added|removed) ‹/i;
const editsADocument = /\b(?:nonexistent|noted|mentions?|references? to)\b/i;
const movesIt = /\b(?:renamed|moved|restored|recreated) (?:it|them)\b/i;
const deletesIt = pattern`${ownAct}(?:deleted|removed) (?:it|them|the files?)(?: again| afterwards?)*$`;

export const matchFiles: Matcher = (clauses, statement) => {
  if (!token.path.test(statement.prose.text)) return [];
  const drafts: Draft[] = [];
  const isInFile = statement.leads.some(({ text }) => token.path.test(text));
  let listKind = isInFile ? undefined : kindOfTitle(statement.leads.at(-1)?.text ?? "");
  const isEdit = describesAnEdit(clauses, statement);
  for (const [index, clause] of clauses.entries()) {
    if (deletesIt.test(clause.text)) for (const draft of drafts) draft.kind = "file_deleted";
    if (movesIt.test(clause.text)) drafts.length = 0;
    const isListed = index === 0 || clause.joint !== "break";
    const found = readClause(clause, clauses[index + 1], isListed ? listKind : undefined, statement);
    const [path] = spansIn(found?.text ?? "", "path", statement.prose);
    const isEntry = (isEdit && listVerb.test(clause.text)) || listEndsInEdit(clauses, index);
    if (found && path && !isEntry) drafts.push({ kind: found.kind, path });
    const listGoesOn = clauses[index + 1]?.joint !== "label" && clause.text.endsWith(found?.text ?? "");
    listKind = (listGoesOn ? found?.kind : undefined) ?? (isInFile || isEdit ? undefined : kindOfTitle(clause.text));
  }
  return drafts;
};

/** Under "`.gitignore`:" or after "Updated `tsconfig.json`", a path that was "added" is an entry in that file. */
function describesAnEdit([first]: Clause[], { leads, prose }: Statement): boolean {
  if (editsADocument.test(prose.text)) return true;
  const opensWithFile = first !== undefined && token.path.test(first.text) && !listVerb.test(first.text);
  return (opensWithFile && !/created|deleted/i.test(first.text)) || token.path.test(leads.at(-1)?.text ?? "");
}

function kindOfTitle(text: string): FileKind | undefined {
  if (!/new|created|added|deleted|removed/i.test(text)) return undefined;
  if (createsNamedFile.test(text.replace(/:$/, ""))) return "file_created";
  return phrasings.find(({ title }) => title.test(text))?.kind;
}

function readClause(clause: Clause, next: Clause | undefined, listKind: FileKind | undefined, { block }: Statement) {
  if (![clause.text, ...clause.asides, next?.text ?? ""].some((text) => token.path.test(text))) return undefined;
  const listed = onlyPath.exec(clause.text)?.[1];
  for (const { kind, verb, active, passive, status } of phrasings) {
    const stated = verb.test(clause.text) && (active.exec(clause.text) ?? passive.exec(clause.text))?.[1];
    if (stated) return { kind, text: stated };
    const isStatus = next?.joint === "label" && (block.type === "row" || /^(?:new|deleted)/i.test(next.text));
    const cell = isStatus ? next.text.replace(newFileRemark, "new") : "";
    const remarks = [...clause.asides.map((aside) => aside.split(", ")[0] ?? ""), cell];
    if (listed && clause.link !== ":" && remarks.some((remark) => status.test(remark))) return { kind, text: listed };
  }
  const apposition = clause.asides[0] ?? (next?.link === ":" || next?.link === "," ? next.text : "");
  const named = createsNamedFile.test(clause.text) ? onlyPath.exec(apposition)?.[1] : undefined;
  const announced =
    announcements.map(([word, each]) => word.test(clause.text) && each.exec(clause.text)?.[1]).find(Boolean) ?? named;
  if (announced) return { kind: "file_created" as const, text: announced };
  const gone = deletedInPassing(clause, next);
  if (gone) return { kind: "file_deleted" as const, text: gone };
  return listed && listKind ? { kind: listKind, text: listed } : undefined;
}

/** "Tidied up by deleting `a.txt`", or "`a.py` was unused, so I deleted it". */
function deletedInPassing({ text }: Clause, next: Clause | undefined): string | undefined {
  if (/deleting|gone/i.test(text)) return byDeleting.exec(text)?.slice(1).find(Boolean);
  return next && deletesIt.test(next.text) ? isObsolete.exec(text)?.[1] : undefined;
}

/** "Added `a.log` and `b.log` to `.gitignore`": what follows the last path of a list applies to all of them. */
function listEndsInEdit(clauses: Clause[], start: number): boolean {
  if (!clauses[start]?.text.endsWith("›")) return false;
  for (const { text, joint } of clauses.slice(start + 1)) {
    if (joint === "break" || joint === "label" || !/^(?:the )?‹/.test(text)) return false;
    if (editsAList.test(text)) return true;
  }
  return false;
}
