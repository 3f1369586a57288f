import type { OutputView } from "./step.ts";

const defaultLines = 10;

function lineCount(args: string[]): number | undefined {
  if (args.length === 0) return defaultLines;
  const count = /^(?:-n ?|--lines[= ]|-)(\d+)$/.exec(args.join(" "))?.[1];
  return count === undefined ? undefined : Number(count);
}

/** What is left of a step's output once it has been piped through `filter`. */
export function viewThrough(view: OutputView, [filter, ...args]: string[]): OutputView {
  if (filter === "tee" || (filter === "cat" && args.length === 0)) return view;
  if (view.shows === "all" && (filter === "tail" || filter === "head")) {
    return { shows: filter === "tail" ? "end" : "start", lines: lineCount(args) };
  }
  return { shows: "some" };
}
