import type { Attempt, Hypothesis, ProgressEvent } from "@crossexamine/core";

/** An attempt whose test is still being run. */
export type OpenAttempt = Pick<Attempt, "number" | "hypothesis" | "test"> & Pick<Attempt, "evidence">;

/** The Detective has one chapter. The Prosecutor has one for each suspicion. */
export interface Chapter {
  title?: string;
  hypotheses: Hypothesis[];
  attempts: (Attempt | OpenAttempt)[];
}

/** A hunt so far, from its events. */
export function storyOf(events: readonly ProgressEvent[]): Chapter[] {
  let chapter: Chapter = { hypotheses: [], attempts: [] };
  const chapters = [chapter];
  function begin(title?: string): void {
    chapter = { title, hypotheses: [], attempts: [] };
    chapters.push(chapter);
  }
  let open: OpenAttempt | undefined;
  for (const event of events) {
    if (event.type === "part_started") {
      begin(`Part ${event.part} of ${event.parts}: ${event.files.join(", ")}`);
    } else if (event.type === "hypotheses_ranked") {
      if (chapter.hypotheses.length > 0) begin();
      chapter.hypotheses = event.hypotheses;
    } else if (event.type === "attempt_started") {
      open = { ...event, evidence: [] };
      chapter.attempts.push(open);
    } else if (event.type === "trial_finished") {
      open?.evidence.push(event.evidence);
    } else if (event.type === "attempt_finished") {
      const { attempt } = event;
      // The runs that a verdict rests on are not in its attempt, and are worth seeing here too.
      const evidence = open?.evidence ?? attempt.evidence;
      chapter.attempts = [...chapter.attempts.filter((each) => each !== open), { ...attempt, evidence }];
      open = undefined;
    }
  }
  return chapters.filter(({ hypotheses, attempts }) => hypotheses.length + attempts.length > 0);
}
