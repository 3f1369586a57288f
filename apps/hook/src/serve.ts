import { writeSync } from "node:fs";
import { codeOf } from "@crossexamine/core";
import { type HookOptions, keepAndTell, keepFault } from "@crossexamine/supervisor";
import type { Decision } from "@crossexamine/supervisor/events";
import type { Job, Reply, WorkerEvent } from "./job.ts";

const longestTidyingMs = 120_000;

function send(reply: Reply): void {
  try {
    writeSync(1, `\n${JSON.stringify(reply)}\n`);
  } catch (error) {
    // The main process is gone, which is no fault. The end of stdin says the same.
    if (codeOf(error) !== "EPIPE") throw error;
  }
}

function receive<Event>(): Promise<Job<Event>> {
  return new Promise((resolve) => {
    let text = "";
    process.stdin.setEncoding("utf8").on("data", (chunk: string) => {
      text += chunk;
      if (chunk.endsWith("\n")) resolve(JSON.parse(text));
    });
  });
}

type Handler<Event> = (event: Event, options: HookOptions) => Promise<Decision>;

/** A worker takes one job, sends one decision, and then tidies up. `onWarm` is called if the job was done in full. */
export async function serve<Event extends WorkerEvent>(handle: Handler<Event>, onWarm: () => void): Promise<void> {
  // Stdin ends when the main process is gone, as when the user interrupts the agent. Exiting also ends any check.
  const abandon = () => process.exit(0);
  process.stdin.once("end", abandon).on("error", () => {});
  const { event, ...hook } = await receive<Event>();
  const onFault = (error: unknown) => keepFault(error, event);
  process.on("uncaughtExceptionMonitor", onFault);

  const tasks: { run(): unknown; longestMs: number }[] = [];
  const { decision, isWhole } = await handle(event, {
    ...hook,
    onFault,
    onBudget: (budgetMs) => send({ budgetMs }),
    afterAnswer: (run, longestMs = 0) => tasks.push({ run, longestMs }),
  }).then(
    (decision) => ({ decision, isWhole: true }),
    (error) => ({ decision: { notice: keepAndTell(error, event) }, isWhole: false }),
  );
  // A job that ends early leaves nothing to tidy, and that of an edit has not begun.
  if (isWhole && tasks.length > 0 && event.kind !== "edit") onWarm();
  process.stdin.off("end", abandon).destroy();
  send({ decision });
  for (const { run, longestMs } of tasks) {
    const timer = setTimeout(abandon, longestMs + longestTidyingMs).unref();
    await Promise.resolve().then(run).catch(onFault);
    clearTimeout(timer);
  }
  // Runs that were given up must not keep the process alive.
  setTimeout(abandon, longestTidyingMs).unref();
}
