import type { Failure, Reading, Summary } from "@crossexamine/core";
import { plainLines } from "./lines.ts";
import { findObstacles } from "./obstacles.ts";
import { withoutQuotations } from "./quoted.ts";
import { stableMessage, withoutTemporaryPaths } from "./stable.ts";
import { type Stream, splitStreams } from "./streams.ts";
import type { ToolReader } from "./tool.ts";
import { toolReaders } from "./tools/index.ts";
import { readWrappers } from "./wrappers.ts";

/** Something found, with the index of its line in the whole output. */
type Placed<T> = [position: number, value: T];

/** What a check's output says. The text may be cut, coloured, prefixed by a task runner, or several runs joined. */
export function readOutput(text: string): Reading {
  const lines = plainLines(text);
  const summaries: Placed<Summary>[] = [...readWrappers(withoutQuotations(lines))];
  const failures: Placed<Failure>[] = [];
  const logs = [...lines];

  const read = (reader: ToolReader, own: readonly string[], { positions, unit }: Stream) =>
    reader(own, {
      summary: (at, summary) => summaries.push([positions[at] ?? 0, withinWorkspace(summary, unit)]),
      failure: (at, failure) => failures.push([positions[at] ?? 0, stable(failure)]),
      passingLog: (at) => {
        logs[positions[at] ?? 0] = "";
      },
    });

  for (const stream of splitStreams(lines)) {
    const own = withoutQuotations(stream.lines);
    for (const reader of toolReaders) read(reader, own, stream);
  }
  return {
    summaries: inOrder(summaries),
    failures: distinct(inOrder(failures)),
    obstacles: [...findObstacles(logs)].map(([, obstacle]) => obstacle),
  };
}

/** One package's summary is only part of a workspace's run: a cut may have dropped another package's failure. */
function withinWorkspace(summary: Summary, unit: string | undefined): Summary {
  return unit === undefined ? summary : { ...summary, complete: false, unit: summary.unit ?? unit };
}

function stable(failure: Failure): Failure {
  return { ...failure, name: withoutTemporaryPaths(failure.name), message: stableMessage(failure.message) };
}

function inOrder<T>(placed: Placed<T>[]): T[] {
  return placed.sort(([first], [second]) => first - second).map(([, value]) => value);
}

/** Tools name a failure several times, some of them without its details. */
function distinct(failures: Failure[]): Failure[] {
  const explained = new Set(failures.filter(({ message }) => message !== "").map(({ name }) => name));
  const useful = failures.filter(({ name, message }) => message !== "" || !explained.has(name));
  return [...new Map(useful.map((failure) => [`${failure.name}\n${failure.message}`, failure])).values()];
}
