import { runSecondSeat } from "@crossexamine/supervisor/seats";
import { readStdin } from "../io/stdin.ts";

/** A second seat's job ends itself a minute earlier than this. */
const longestLifeMs = 16 * 60_000;

/** The hook's detached process runs in the whole program, so that the hook's own bundles hold no model client. */
export async function runSecondSeatForHook(): Promise<void> {
  // Nobody else would end this process if something hung. Exiting also ends its children.
  setTimeout(() => process.exit(), longestLifeMs).unref();
  await runSecondSeat(JSON.parse(await readStdin()));
}
