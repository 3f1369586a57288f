import type { Failure, Obstacle, Reading, Summary } from "@crossexamine/core";
import { gathered, joined } from "../catalogue.ts";
import type { Collector } from "../contract/output.ts";
import { plainLines } from "./lines.ts";
import { fewOfEachKind, obstacleIn } from "./obstacles.ts";
import { positionOf } from "./position.ts";
import { withoutQuotations } from "./quoted.ts";
import { stableMessage, withoutTemporaryPaths } from "./stable.ts";
import { splitStreams } from "./streams.ts";

const toolReaders = gathered(({ output }) => output?.readers);
const lastReaders = gathered(({ output }) => output?.lastReaders);
const taskReaders = gathered(({ output }) => output?.readTaskResults);
const boilerplate = joined(({ output }) => output?.boilerplate);

/** Whether a task runner or a runtime adds this line around any failure. */
export const isBoilerplate = (line: string): boolean => boilerplate().test(line);

/** Something found, with the index of its line in the whole output. */
type Placed<T> = [position: number, value: T];

type Located = Failure & { column?: string };

/** What a check's output says. The text may be cut, coloured, prefixed by a task runner, or several runs joined. */
export function readOutput(text: string): Reading {
  const lines = plainLines(text);
  const unquoted = withoutQuotations(lines);
  const summaries: Placed<Summary>[] = taskReaders().flatMap((read) => [...read(unquoted)]);
  const failures: Placed<Located>[] = [];
  const obstacles: Placed<Obstacle>[] = [];

  for (const stream of splitStreams(lines)) {
    const place = (at: number) => stream.positions[at] ?? 0;
    const passingLogs = new Set<number>();
    const sources = new Set<number>();
    const found: Collector = {
      summary: (at, summary) => summaries.push([place(at), withinWorkspace(summary, stream.unit)]),
      failure: (at, failure) =>
        failures.push([place(at), { ...stable(failure), ...positionOf(failure, stream.lines, at) }]),
      passingLog: (at) => passingLogs.add(at),
      source: (at) => sources.add(at),
    };
    const own = withoutQuotations(stream.lines);
    const known = summaries.length + failures.length;
    for (const read of toolReaders()) read(own, found);
    if (summaries.length + failures.length === known) for (const read of lastReaders()) read(own, found);

    for (const [at, line] of stream.lines.entries()) {
      const obstacle = passingLogs.has(at) ? undefined : obstacleIn(line, sources.has(at));
      if (obstacle) obstacles.push([place(at), obstacle]);
    }
  }
  const failed = distinct(inOrder(failures));
  return {
    summaries: inOrder(summaries).filter(hasRealCounts),
    failures: failed,
    obstacles: fewOfEachKind(inOrder(obstacles).filter((obstacle) => !isTestedUsage(obstacle, failed))),
  };
}

/** A runner that got as far as an assertion was called rightly. The complaint is then that of a program under test. */
function isTestedUsage({ kind, line }: Obstacle, failures: Failure[]): boolean {
  if (kind !== "usage" || !failures.some(({ cause }) => cause === "assertion")) return false;
  return !failures.some(({ message }) => message.includes(line));
}

/** One package's summary is only part of a workspace's run: a cut may have dropped another package's failure. */
function withinWorkspace(summary: Summary, unit: string | undefined): Summary {
  return unit === undefined ? summary : { ...summary, complete: false, unit: summary.unit ?? (unit || undefined) };
}

/** No tool ran so many tests that the number is inexact, and a Case could not hold it. */
function hasRealCounts({ passed = 0, failed = 0, skipped = 0, otherCounts = [] }: Summary): boolean {
  return [passed, failed, skipped, ...otherCounts].every(Number.isSafeInteger);
}

function stable(failure: Failure): Failure {
  return { ...failure, name: withoutTemporaryPaths(failure.name), message: stableMessage(failure.message) };
}

function inOrder<T>(placed: Placed<T>[]): T[] {
  return placed.sort(([first], [second]) => first - second).map(([, value]) => value);
}

/** Tools name a failure several times, some of them without its details. Two diagnostics can differ only in place. */
function distinct(failures: Located[]): Failure[] {
  const explained = new Set(failures.filter(({ message }) => message !== "").map(({ name }) => name));
  const useful = failures.filter(({ name, message }) => message !== "" || !explained.has(name));
  const byKey = new Map<string, Failure>();
  for (const { column, ...failure } of useful) {
    const { name, message, file, line, cause } = failure;
    const key = [name, message, file, ...(cause === "compile" ? [line, column] : [])].join("\n");
    byKey.set(key, { ...byKey.get(key), ...failure });
  }
  return [...byKey.values()];
}
