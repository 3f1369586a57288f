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
  if (confirmed !== "stopped") return examine({ ...inquiry, changes: async () => confirmed });
  const stopped = silent("cancelled", "The check fails, but time ran out before it was known whose change that is.");
  return results.map((each) => {
    const { work } = each.conclusion;
    return objects(each.conclusion) ? { ...each, conclusion: { ...stopped, ...(work && { work }) } } : each;
  });
}
