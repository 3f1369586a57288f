import { type HearingJob, holdHearing } from "@crossexamine/hook/second-seat/hearing";
import { readStdin } from "../io/stdin.ts";
import { nominatorFor } from "../seats.ts";
import { allowance, seatAgainst } from "./second-seat.ts";

/** The hook's detached process. It runs in the whole program, so that the hook's bundles hold no model client. */
export async function hearForHook(): Promise<void> {
  const job: HearingJob = JSON.parse(await readStdin());
  await holdHearing(job, {
    seat: () => seatAgainst(job.origin, job.settings.secondSeat),
    nominator: () => nominatorFor(allowance, () => {}),
  });
}
