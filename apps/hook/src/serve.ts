import { writeSync } from "node:fs";
import { codeOf } from "@crossexamine/core";
import { type HookOptions, keepFault } from "@crossexamine/supervisor";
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

  const tasks: (() => unknown)[] = [];
  const decision = await handle(event, {
    ...hook,
    onFault,
    onBudget: (budgetMs) => send({ budgetMs }),
    afterAnswer: (task) => tasks.push(task),
  }).catch(onFault);
  // A job that ends early leaves nothing to tidy.
  if (decision && tasks.length > 0) onWarm();
  process.stdin.off("end", abandon).destroy();
  send({ decision: decision ?? {} });

  setTimeout(abandon, longestTidyingMs).unref();
  for (const task of tasks) await Promise.resolve().then(task).catch(onFault);
}
