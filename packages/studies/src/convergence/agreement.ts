import { labelOf } from "../seat/session.ts";
import { describeRate, type Rate, rateOf } from "../shards/index.ts";
import { counted, figuresOf } from "../shared/wording.ts";
import type { StudySummary } from "../study.ts";
import type { Repeat } from "./repeat.ts";

/** A repeat without a value stays in the whole, so that one proof among five is no agreement. */
function commonest(values: readonly (string | undefined)[]) {
  const counts = values.map((value) => (value === undefined ? 0 : values.filter((other) => other === value).length));
  const count = Math.max(0, ...counts);
  return { value: values[counts.indexOf(count)], ...rateOf(count, values.length) };
}

function agreementOf(repeats: readonly Repeat[]) {
  const judged = repeats.filter(({ outcome }) => outcome !== "failed");
  const { value: _shape, ...sameTest } = commonest(judged.map(({ found }) => found?.shape));
  const sameCause = commonest(judged.map(({ found }) => found?.cause));
  return {
    judged: judged.length,
    found: judged.filter(({ found }) => found).length,
    sameVerdict: commonest(judged.map(({ outcome }) => outcome)),
    sameCause,
    sameTest,
    converged: judged.length > 1 && sameCause.count === judged.length,
  };
}

function headlineOf(
  { judged, found, sameCause, sameTest, converged }: ReturnType<typeof agreementOf>,
  hasFix: boolean,
): string {
  if (judged < 2) return `${counted(judged, "search", "searches")} ended, and agreement takes two.`;
  if (found === 0) return `All ${judged} searches were silent. They agree on the verdict, and none reproduced the bug.`;
  const did = hasFix ? "proved the bug" : "reproduced the bug";
  if (converged)
    return `All ${judged} searches ${did} by the same cause, ${sameTest.count > 1 ? `${sameTest.count} with the same test` : "each with its own test"}.`;
  return `The searches did not converge: ${found} of ${judged} ${did}, and the commonest cause has ${sameCause.count}.`;
}

export function summaryOf(repeats: readonly Repeat[], hasFix: boolean): StudySummary {
  const whole = agreementOf(repeats);
  const shapes = [...new Set(repeats.flatMap(({ found }) => found?.shape ?? []))];
  const testNumberOf = ({ found }: Repeat) => found && shapes.indexOf(found.shape) + 1;
  const seats = [...new Set(repeats.map(labelOf))];
  const share = (rate: Rate) => (whole.judged > 1 ? describeRate(rate) : undefined);
  const bySeat = seats.map((seat) => {
    const { judged, found, sameCause, sameTest } = agreementOf(repeats.filter((each) => labelOf(each) === seat));
    return [seat, ...[judged, found, sameCause.count, sameTest.count].map(String)];
  });
  const rows = repeats.map((each) => [
    labelOf(each),
    each.outcome,
    String(each.attempts),
    each.found?.cause ?? each.problem ?? "",
    String(testNumberOf(each) ?? ""),
    String(each.usage.inputTokens + each.usage.outputTokens),
  ]);
  return {
    headline: headlineOf(whole, hasFix),
    figures: figuresOf({
      "Same verdict": share(whole.sameVerdict),
      "Same cause": share(whole.sameCause),
      "Same test": share(whole.sameTest),
      "Failed, not counted": repeats.length - whole.judged || undefined,
    }),
    tables: [
      { title: "Searches", columns: ["Seat", "Verdict", "Attempts", "Cause", "Test", "Tokens"], rows },
      {
        title: "By seat",
        columns: ["Seat", "Searches", "Found", "Same cause", "Same test"],
        rows: seats.length > 1 ? bySeat : [],
      },
    ],
    listings: shapes.flatMap((shape, index) => {
      const test = repeats.find(({ found }) => found?.shape === shape)?.found?.test;
      return test ? { title: `Test ${index + 1}: ${test.path}`, text: test.content } : [];
    }),
    notes: [
      "Intervals are 95% Wilson. Agreement shows that a seat is steady, and not that it is right.",
      ...(hasFix ? [] : ["With no fix, a reproduction may assert the wrong thing, however often it is found."]),
    ],
    data: {
      ...whole,
      repeats: repeats.map((each) => {
        const { seat, outcome, attempts, usage, found } = each;
        return {
          seat,
          outcome,
          attempts,
          usage,
          cause: found?.cause,
          test: found?.test,
          testNumber: testNumberOf(each),
        };
      }),
    },
  };
}
