import type { Release } from "./releases.ts";
import type { Visit } from "./visit.ts";

/** A release, and what the test did there if it was tried. */
export type Point = Release & Partial<Visit>;

/** `passes` and `same_failure` settle a release. The others say nothing about the bug. */
const meaningOf = (point?: Point) =>
  point?.result === "passes" || point?.result === "same_failure" ? point.result : "unclear";

/**
 * The release to try next. Gaps whose ends disagree are halved until none is left, the oldest first. After that,
 * and up to `sample` releases in all, so are the widest of the others, in which a bug could come and go unseen.
 */
export function nextToTry(points: readonly Point[], likeliest: number, sample: number): Point | undefined {
  const seed = [likeliest, 0, points.length - 1].map((index) => points[index]).find((point) => point && !point.result);
  if (seed) return seed;
  const tried = points.flatMap(({ result }, index) => (result ? index : []));
  const gaps = tried.slice(1).map((to, n) => ({ from: tried[n] ?? 0, to }));
  const open = gaps.filter(({ from, to }) => to - from > 1);
  const border = open.find(({ from, to }) => meaningOf(points[from]) !== meaningOf(points[to]));
  const widest = tried.length < sample ? open.sort((a, b) => b.to - b.from - (a.to - a.from))[0] : undefined;
  const gap = border ?? widest;
  return gap && points[(gap.from + gap.to) >> 1];
}

export interface Conclusion {
  course: "from_the_start" | "introduced" | "at_least_since" | "comes_and_goes" | "never_seen" | "unknown";
  firstAffected?: string;
  lastAffected?: string;
  /** The last release before `firstAffected` that passes, and the first after `lastAffected`. */
  lastGood?: string;
  fixedIn?: string;
}

export function conclude(points: readonly Point[]): Conclusion {
  const fails = ({ result }: Point) => result === "same_failure";
  const passes = ({ result }: Point) => result === "passes";
  const [first, last] = [points.findIndex(fails), points.findLastIndex(fails)];
  if (first === -1) return { course: points.some(passes) ? "never_seen" : "unknown" };
  const names = {
    firstAffected: points[first]?.name,
    lastAffected: points[last]?.name,
    lastGood: points.slice(0, first).findLast(passes)?.name,
    fixedIn: points.slice(last).find(passes)?.name,
  };
  if (points.slice(first, last).some(passes)) return { course: "comes_and_goes", ...names };
  if (first === 0) return { course: "from_the_start", ...names };
  return { course: points[first - 1]?.result === "passes" ? "introduced" : "at_least_since", ...names };
}

export function headlineOf({ course, firstAffected, lastGood }: Conclusion, points: readonly Point[]): string {
  const unclear = points.filter((point) => point.result && meaningOf(point) === "unclear").length;
  const passing = points.filter(({ result }) => result === "passes").length;
  const earlier = lastGood ? `${lastGood} passes, and those between are unsettled` : "earlier ones are unsettled";
  const sentences = {
    from_the_start: `The failure is there from the first release, ${firstAffected}.`,
    introduced: `The first affected release is ${firstAffected}; ${lastGood} before it passes.`,
    at_least_since: `The earliest release known to be affected is ${firstAffected}; ${earlier}.`,
    comes_and_goes: `The failure comes and goes; the first release that shows it is ${firstAffected}.`,
    never_seen: `No release that was tried shows the failure: ${passing} passed${unclear ? `, ${unclear} cannot tell` : ""}.`,
    unknown: "No release that was tried passes the test or shows its failure, so nothing can be said.",
  };
  return sentences[course];
}
