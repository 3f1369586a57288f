import type { Facts, Failure } from "@crossexamine/core";
import { isQuiet } from "./hindrance.ts";
import { type JudgedFailure, judgeFailures } from "./judge-check.ts";
import type { Runs } from "./runs.ts";
import type { Wanted } from "./standing.ts";

const most = { together: 5, narrowings: 8 };

/**
 * The next run that a ruling needs, with the failures that it may serve. Once one failure is confirmed, only those
 * that were run along with it are seen through.
 */
export function nextRun(runs: Runs, facts: Facts): (Wanted & { failures: Failure[] }) | undefined {
  const judged = judgeFailures(runs, facts);
  const narrowed = runs.later.flatMap(({ only, standIns }) => (only && !standIns ? [only] : []));
  const isBegun = ({ failure }: JudgedFailure) =>
    narrowed.some((only) => only.some(({ name, file }) => name === failure.name && file === failure.file));
  const isSettled = judged.some(({ verdict }) => verdict === "refuted");
  const mayBegin = !isSettled && new Set(narrowed.map((only) => JSON.stringify(only[0]))).size < most.narrowings;
  const open = judged.filter((each) => each.wanted && (isBegun(each) ? each.wanted.alone || !isSettled : mayBegin));
  // Narrowed runs are the cheaper ones, and new failures the graver.
  const rank = (each: JudgedFailure) =>
    Number(each.isOld) * 4 + Number(!each.wanted?.alone) * 2 + Number(!isBegun(each));
  const [first, ...others] = open.toSorted((one, other) => rank(one) - rank(other));
  if (!first?.wanted) return undefined;
  // What a run lacked can be laid to one test only if that ran by itself.
  const alike =
    !first.wanted.isApart && isQuiet(runs.subject, facts)
      ? others.filter(
          (each) => JSON.stringify(each.wanted) === JSON.stringify(first.wanted) && rank(each) === rank(first),
        )
      : [];
  return { ...first.wanted, failures: [first, ...alike].slice(0, most.together).map(({ failure }) => failure) };
}
