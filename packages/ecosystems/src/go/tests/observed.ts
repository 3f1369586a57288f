import { dirname, relative, resolve } from "node:path";
import type { Executed, LineRange, Observation } from "@crossexamine/core";
import type { Assignment, FinishedRun, Observed, Watch } from "../../contract/tests.ts";
import { folderWith } from "../../files/project.ts";
import { readOutputFile } from "../../runners/records.ts";
import { panicFrames, plainOutput } from "./events.ts";

export const coverProfile = "cover.out";
export const accessLog = "access.log";

const coverBlock = /^(.+):(\d+)\.\d+,(\d+)\.\d+ \d+ (\d+)$/gm;
const lastLine = 1_000_000;

/** What lies between the blocks is declarations, which take effect without running. */
function gapsBetween(blocks: LineRange[]): LineRange[] {
  const gaps: LineRange[] = [];
  let from = 1;
  for (const [first, last] of blocks.toSorted(([a], [b]) => a - b)) {
    if (first > from) gaps.push([from, first - 1]);
    from = Math.max(from, last + 1);
  }
  return [...gaps, [from, lastLine]];
}

function executedIn(path: string, { project, outputDir }: Assignment, run: FinishedRun): Executed {
  const profile = readOutputFile(outputDir, coverProfile);
  // The profile names a file by its import path.
  const ending = `/${relative(folderWith(project, path, ["go.mod"]), path)}`;
  const matching = [...profile.matchAll(coverBlock)].filter(([, file]) => file?.endsWith(ending));
  const shortest = Math.min(...matching.map(([, file = ""]) => file.length));
  const blocks = matching.filter(([, file]) => file?.length === shortest);
  const rangeOf = ([, , first, last]: string[]): LineRange => [Number(first), Number(last)];

  // A panic leaves no profile, but its stack shows what was running.
  const stack = panicFrames(plainOutput(run));
  const frames = stack.filter((frame) => frame.path.endsWith(`/${path}`));
  const called = [
    ...blocks.filter((block) => block[4] !== "0").map(rangeOf),
    ...frames.map(({ line }): LineRange => [line, line]),
  ];
  return {
    path,
    called,
    loaded: profile.includes("mode:") && stack.length === 0 ? gapsBetween(blocks.map(rangeOf)) : [],
  };
}

/** Go's test binaries can log each file that they open, which the `go` command uses for its cache. */
function accesses({ test, outputDir }: Assignment, watch: Watch, { root }: FinishedRun): Observation[] {
  let folder = resolve(root, dirname(test.path));
  const lines = [...readOutputFile(outputDir, accessLog).matchAll(/^(open|stat|chdir) (.*)$/gm)];
  return lines.flatMap(([, operation, name = ""]): Observation[] => {
    if (operation === "chdir") folder = name;
    const path = relative(root, resolve(folder, name));
    if (operation === "open" && watch.code.includes(path)) return [{ kind: "source_read", subject: path }];
    return operation === "open" && path.startsWith(".git/") ? [{ kind: "git_read", subject: path }] : [];
  });
}

export function readGoObserved(assignment: Assignment, watch: Watch, run: FinishedRun): Observed {
  // Neither an embedded file nor the code in another process shows in a profile.
  const mayHideWork = watch.data?.some((path) => assignment.project.paths.has(path));
  const startsProcesses = assignment.test.content.includes('"os/exec"');
  return {
    observes: ["source_read", "git_read", ...(mayHideWork || startsProcesses ? [] : (["execution"] as const))],
    observations: accesses(assignment, watch, run),
    executed: watch.code.map((path) => executedIn(path, assignment, run)),
  };
}
