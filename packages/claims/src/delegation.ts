import { anyOf, pattern } from "./pattern.ts";
import type { Prose } from "./reading/inline.ts";
import type { Statement } from "./reading/statements.ts";

/** An agent that the writer did not send, or sent for an opinion. */
const outsider = anyOf`previous, earlier, prior, last, first, original, other, another, your, their, coding, review\w*, explor\w+,
  plan\w*, research, claude, codex, copilot, cursor, gemini`;
const role = pattern`(?!${outsider}|the |my |an? )[\w-]+ `;
const delegate = pattern`(?:the |my |our |both )?(?:${role}?sub-?agents?|(?<=(?:the|my|our) )${role}agents?)`;
const tells = anyOf`says?, said, reports?, reported, confirms?, confirmed, verified, tells me, told me`;
const itsOwnAct = /it (?=fixed|added|created|deleted|removed|committed|pushed|wrote|ran)/;
const attribution = pattern`^(?:(?:according to|per) ${delegate},|${delegate} (?:has |have |also )?${tells}(?: back)?(?: that)?)(?:(:)| ${itsOwnAct}?)`;

const checkedIt = anyOf`verif\w+, confirm\w*, check\w*, re-?ru?a?n, r[ua]n, reproduced?, seen?, trust, sure`;
const doubt = pattern`(?:\bnot|n't|\bnever|\bcannot|\byet to) (?:\w+ ){0,3}${checkedIt}|${anyOf`doubt\w*, unverified, unconfirmed, s[ck]eptical,
  double-check, grain of salt, wrong, false, mistaken, not true, (?:let me|I'll|I will) (?:\w+ )?${checkedIt}`}`;
const objection = anyOf`but, however, though, although, yet, (?<!no |0 |zero )fail\w*`;

/**
 * Passing on one's own subagent's result is claiming it, so "The subagent says X" becomes "X". Where the writer goes on
 * to doubt it, it becomes "They say X", which is ordinary reported speech.
 */
export function adoptDelegated(statements: Statement[]): Statement[] {
  const relays = ({ prose }: Statement) => /agent/i.test(prose.text) && attribution.test(prose.text);
  if (!statements.some(relays)) return statements;

  const lastDoubt = statements.findLastIndex(({ prose }) => doubt.test(prose.text));
  const reworded = new Map<Prose, Prose>();
  for (const [index, statement] of statements.entries()) {
    if (!relays(statement)) continue;
    const isOpposed = statements.slice(index, index + 2).some(({ prose }) => objection.test(prose.text));
    reworded.set(statement.prose, reword(statement.prose, isOpposed || index <= lastDoubt));
  }
  const current = (prose: Prose) => reworded.get(prose) ?? prose;
  return statements.map((each) => ({ ...each, prose: current(each.prose), leads: each.leads.map(current) }));
}

function reword(prose: Prose, isDoubted: boolean): Prose {
  const text = prose.text.replace(attribution, (_, colon: string | undefined) => {
    if (colon) return isDoubted ? "They say:" : "Result:";
    return isDoubted ? "They say " : "";
  });
  return { ...prose, text };
}
