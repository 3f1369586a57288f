import { clearStatus } from "./progress.ts";

/** The first Ctrl-C aborts the signal, so that what was done can still be kept and shown. The second ends the process. */
export async function untilInterrupted<Result>(work: (signal: AbortSignal) => Promise<Result>): Promise<Result> {
  const interruption = new AbortController();
  const interrupt = () => interruption.abort();
  process.once("SIGINT", interrupt);
  try {
    return await work(interruption.signal);
  } finally {
    process.off("SIGINT", interrupt);
  }
}

/** A shell gives this exit code for a program that Ctrl-C ended. An unfinished search must not pass for a finished one. */
const interrupted = 130;

/** Here Ctrl-C also sets the exit code. The result is undefined if it came before there was anything to keep. */
export function unlessInterrupted<Result>(work: (signal: AbortSignal) => Promise<Result>): Promise<Result | undefined> {
  return untilInterrupted(async (signal) => {
    signal.addEventListener("abort", () => (process.exitCode = interrupted));
    try {
      return await work(signal);
    } catch (error) {
      if (signal.aborted) return undefined;
      throw error;
    } finally {
      clearStatus();
    }
  });
}
