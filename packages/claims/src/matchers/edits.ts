import { anyOf, pattern } from "../pattern.ts";
import { spansIn, token, unmask } from "../reading/inline.ts";
import { ownAct, passive } from "../vocabulary/acts.ts";
import type { Draft, Matcher } from "./matcher.ts";

const updated = anyOf`updated, modified, edited, rewrote`;
/** "Updated `a.js` to `b.js`" and "to version 4" change what names the file, and not the file. */
const purpose = pattern`(?: (?:to (?!v?\d|version|the|‹)\w+|with|so|by \w+ing|accordingly|too|as well)\b.*| ✓)?`;
const updatesFile = pattern`${ownAct}${updated} (?:the )?(?:file )?(${token.path})(?: file)?${purpose}$`;
const fileIsUpdated = pattern`^(${token.path}) (?:has been|is now) ${updated}${purpose}$`;

export const matchUpdates: Matcher = (clauses, { prose, leads }) => {
  // Under the name of another file, a path is an entry in that file.
  if (!token.path.test(prose.text) || leads.some(({ text }) => token.path.test(text))) return [];
  return clauses.flatMap(({ text }): Draft[] => {
    const found = updated.test(text) && (updatesFile.exec(text) ?? fileIsUpdated.exec(text))?.[1];
    return spansIn(found || "", "path", prose).map((path) => ({ kind: "file_updated", path }));
  });
};

/** Without backticks, only a compound is a name. */
const name = pattern`(?:the )?(?:old )?(?:\w+ )??(‹_(?:code|testname)_\d+›|[\w$]+(?:\(\))?)(?: (?:function|method|class|helper|constant|variable|type))?`;
const isCompound = /[a-z\d][A-Z]|\w_\w/;
const uses = anyOf`uses?, usages?, references?, occurrences?, calls?, imports?, mentions?, instances?`;
const everywhere = anyOf`everywhere, globally, throughout, (?:across|in) (?:the (?:whole |entire )?(?:code ?base|repo|repository|project)|all (?:files|callers))`;
const gone = [
  pattern`${ownAct}(?:renamed|replaced|removed) ${name}(?: (?:to|with|by) \S+)? ${everywhere}`,
  pattern`${ownAct}(?:renamed|replaced|removed|updated) (?:all|every) (?:the |remaining )*${uses} (?:of|to) ${name}`,
  pattern`^${name}${passive} (?:renamed|replaced|removed)(?: (?:to|with|by) \S+)? ${everywhere}`,
  pattern`^(?:there are )?no (?:more |remaining )?${uses} (?:of|to) ${name}(?: remains?| (?:are |is )?left| anywhere|$)`,
  pattern`^no (?:more )?${name} ${uses} (?:remains?|(?:are )?left)`,
  pattern`^${name} is no longer (?:used|called|referenced) anywhere`,
];
const renames = pattern`${ownAct}(?:renamed|replaced|removed) ${name}(?: (?:to|with|by) \S+)?$`;
const noneRemain = pattern`^(?:there are )?no (?:more |remaining |stale )?${uses}(?: (?:of|to) (?:it|the old name))? (?:remains?|(?:are )?left)$`;

/** "Renamed `a` to `b` everywhere", "no references to `a` remain". The examiner reads how far the sentence reaches. */
export const matchNamesGone: Matcher = (clauses, { prose, before }) =>
  clauses.flatMap(({ text }, index): Draft[] => {
    if (!/renamed|replaced|removed|updated|\bno /i.test(text)) return [];
    const earlier = clauses[index - 1]?.text ?? before.text.replace(/\.$/, "");
    const refersBack = noneRemain.test(text);
    const found = refersBack ? renames.exec(earlier)?.[1] : gone.map((each) => each.exec(text)?.[1]).find(Boolean);
    if (!found || !(token.any.test(found) || isCompound.test(found))) return [];
    const subject = unmask(found, refersBack && index === 0 ? before : prose).replace(/\(\)$/, "");
    return /\s/.test(subject) ? [] : [{ kind: "text_absent", subject }];
  });
