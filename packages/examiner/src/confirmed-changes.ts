import { type Conclusion, silent } from "./conclusion.ts";
import type { Inquiry } from "./inquiry.ts";

const objects = ({ verdict, evidence }: Conclusion) =>
  (verdict === "refuted" || verdict === "warning") && evidence.some(({ type }) => type === "run");

/**
 * An objection from a run stands only once the changes are confirmed to be the agent's, and otherwise the examination is
 * made again. To confirm them costs runs, so that waits for an objection.
 */
export async function onConfirmedChanges<Given extends Inquiry, Result extends { conclusion: Conclusion }>(
  inquiry: Given,
  examine: (inquiry: Given) => Promise<Result[]>,
): Promise<Result[]> {
  const results = await examine(inquiry);
  if (!results.some(({ conclusion }) => objects(conclusion))) return results;
  const confirmed = (await (await inquiry.changes())?.confirm?.()) ?? "same";
  if (confirmed === "same") return results;
  const ruled = (result: Result, conclusion: Conclusion): Result => {
    const { work } = result.conclusion;
    return { ...result, conclusion: { ...conclusion, ...(work && { work }) } };
  };
  if (confirmed === "stopped") {
    const stopped = silent("cancelled", "The check fails, but time ran out before it was known whose change that is.");
    return results.map((each) => (objects(each.conclusion) ? ruled(each, stopped) : each));
  }
  const again = await examine({ ...inquiry, changes: async () => confirmed });
  // The agent's own changes may not reach the check, of which the user may have heard that it is still running.
  const isDropped = ({ conclusion }: Result) =>
    objects(conclusion) && !again.some((each) => each.conclusion.work?.name === conclusion.work?.name);
  const foreign = silent("check_left_out", "It fails through changes that the transcript does not account for.");
  return [...again, ...results.filter(isDropped).map((each) => ruled(each, foreign))];
}
