import type { CheckKind, Summary } from "@crossexamine/core";

/** The figure before each word of a text such as "2 failed | 5 passed". Words that are absent count as 0. */
export function countsIn(text: string): (...words: string[]) => number {
  const counts = new Map<string, number>();
  for (const [, figure, word = ""] of text.matchAll(/\b(\d{1,9}) ([a-z]+)/g)) {
    counts.set(word, (counts.get(word) ?? 0) + Number(figure));
  }
  return (...words) => words.reduce((sum, word) => sum + (counts.get(word) ?? 0), 0);
}

/** The figure after each word of a text such as "Failures: 2, Errors: 1" or "failures=2". */
export function labelledCountsIn(text: string): (...words: string[]) => number {
  const pairs = [...text.toLowerCase().matchAll(/\b([a-z]+)(?:: +|=)(\d+)/g)];
  return countsIn(pairs.map(([, word, figure]) => `${figure} ${word}`).join(" "));
}

interface TestRun {
  complete: boolean;
  passed: number;
  failed: number;
  skipped: number;
  /** Something other than a test failed: a suite, a collection, a coverage threshold, the run itself. */
  broken?: boolean;
  unit?: string;
  otherCounts?: number[];
}

export function testSummary(tool: string, { broken, otherCounts = [], ...run }: TestRun): Summary {
  const quiet = run.passed > 0 ? "passed" : "empty";
  const outcome = broken || run.failed > 0 ? "failed" : quiet;
  return { tool, kind: "test", outcome, ...run, otherCounts: [...new Set(otherCounts.filter((count) => count > 0))] };
}

/** A closing statement that has no test counts. */
export function statement(tool: string, kind: CheckKind, outcome: Summary["outcome"], complete = true): Summary {
  return { tool, kind, outcome, complete };
}
