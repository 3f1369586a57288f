import type { ReasonCode } from "@crossexamine/core";
import type { Database } from "../driver.ts";
import type { Condition } from "../filter.ts";
import { bestOf } from "./filing.ts";

/** How often the hook found that an agent had broken a check, and how many of those the agent mended when sent back. */
export interface Breaks {
  caught: number;
  repaired: number;
}

/** The reasons with which a check that was broken is whole again. */
export const mended = new Set<unknown>([
  "rerun_passed",
  "only_old_failures",
  "change_undone",
  "not_reached",
] satisfies ReasonCode[]);

/**
 * A break that is still there at the turn's next stop is the same break. The links join claims and not Cases, since a
 * check may be decided only after the Case that holds the link was stored.
 */
export function countBreaks(database: Database | undefined, { sql, values }: Condition): Breaks {
  const refuted = database
    ?.prepare(`SELECT claim FROM cases WHERE verdict = 'refuted' AND kind = 'work_done' AND via = 'hook' AND ${sql}`)
    .all(...values);
  if (!database || !refuted?.length) return { caught: 0, repaired: 0 };
  const links = database
    .prepare(
      `SELECT claim, (SELECT claim FROM cases AS followed WHERE followed.id = cases.follows) AS earlier,
         (SELECT reason_code FROM cases AS best WHERE best.seq = ${bestOf("cases.claim")}) AS reason
       FROM cases WHERE follows IS NOT NULL ORDER BY seq`,
    )
    .all();
  const firstOf = new Map(refuted.map(({ claim }) => [claim, claim]));
  for (const { claim, earlier } of links) if (claim !== earlier) firstOf.delete(claim);
  const caught = firstOf.size;
  const lastReason = new Map<unknown, unknown>();
  for (const { claim, earlier, reason } of links) {
    if (!firstOf.has(earlier)) continue;
    firstOf.set(claim, firstOf.get(earlier));
    lastReason.set(firstOf.get(earlier), reason);
  }
  return { caught, repaired: [...lastReason.values()].filter((code) => mended.has(code)).length };
}
