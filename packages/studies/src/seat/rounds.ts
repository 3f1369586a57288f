import { type NominationRequest, quoted } from "@crossexamine/nominator";
import type { Texts } from "@crossexamine/prover";
import { createHunter, withView } from "@crossexamine/prover/internal";
import { type Session, stopFor } from "./session.ts";

/** What became of a proposal. */
export interface Judged {
  /** Nothing better can follow. */
  isFinal: boolean;
  /** The seat reads this before its next try, so it must hold nothing of the fixed state. */
  feedback: string;
}

interface Exchange<Proposal, Result> {
  task: string;
  prompt: string;
  schema: NominationRequest<{ proposal?: Proposal; declined?: string }>["schema"];
  texts: Texts;
  attempts: number;
  judge(proposal: Proposal): Promise<Result>;
}

/** Asks for proposals until one is final, the seat declines, or the attempts or the budget end. */
export async function askInRounds<Proposal, Result extends Judged>(
  { subject, seats: [options] }: Session,
  { task, prompt, schema, texts, attempts, judge }: Exchange<Proposal, Result>,
) {
  const hunter = createHunter(options);
  const results: Result[] = [];
  const earlierTries: string[] = [];
  const declined = await subject.meter.until(() =>
    withView(texts, options.secrets ?? [], async (repository) => {
      while (results.length < attempts && !results.at(-1)?.isFinal) {
        subject.meter.require({ runs: 1 });
        subject.meter.step(`Asking ${options.seat.name} to ${task}`, results.length, attempts);
        const reply = await hunter.ask({ task, prompt: [prompt, ...earlierTries].join("\n\n"), schema, repository });
        if (reply.failure) return stopFor(reply.failure, subject);
        const { proposal } = reply.data;
        if (proposal === undefined) return reply.data.declined?.trim() || "It gave no reason.";
        const result = await judge(proposal);
        results.push(result);
        earlierTries.push(
          `You proposed this before:\n${quoted("proposal", JSON.stringify(proposal).slice(0, 20_000))}\n${result.feedback}`,
        );
      }
      return undefined;
    }),
  );
  return { results, declined, ...hunter.record() };
}
