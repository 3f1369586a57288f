import type { Evidence } from "@crossexamine/core";
import { readOutput } from "@crossexamine/verifier";

const missingModule = /cannot find (?:module|package)|no module named|failed to resolve import/i;

const firstLine = (text: string) => text.trim().split("\n")[0] ?? "";

function hindrancesIn(piece: Evidence): { kind: string; line: string }[] {
  if (piece.type !== "run" && piece.type !== "trial") return [];
  if (piece.ending === "not_started") return [{ kind: "start", line: firstLine(piece.output) }];
  if (piece.ending !== "exited") return [{ kind: "end", line: `a run was cut short (${piece.ending})` }];
  if (piece.exitCode === 0) return [];
  if (piece.type === "run") return piece.reading.obstacles;

  const messages = [...piece.problems, ...piece.tests.map(({ error }) => error?.message ?? "")];
  const missing = messages.flatMap((message) => message.split("\n")).filter((line) => missingModule.test(line));
  const unloaded = piece.tests.length === 0 ? [piece.problems[0] ?? "the runner reported no test"] : [];
  return [
    ...missing.map((line) => ({ kind: "dependency", line })),
    ...readOutput(piece.output).obstacles,
    ...unloaded.map((problem) => ({ kind: "load", line: firstLine(problem) })),
  ];
}

/** What kept the new runs from working, and did not trouble the old ones. */
export function newHindrance(before: readonly Evidence[], after: readonly Evidence[]): string | undefined {
  const known = new Set(before.flatMap(hindrancesIn).map(({ kind }) => kind));
  return after.flatMap(hindrancesIn).find(({ kind }) => !known.has(kind))?.line;
}
