import { writeSync } from "node:fs";
import { maskSecrets, secretValues } from "@crossexamine/core";
import { codeOf, messageOf } from "@crossexamine/core/internal";
import type { Answer, HookEvent, Job, Reply } from "../job.ts";
import { fields, string } from "../json.ts";
import { keepError } from "../recent-errors.ts";

export interface Shift {
  /** Tells the front how long the whole hook may take. Returns the time by which checks must have stopped. */
  allow(budgetMs: number): number;
  /** Work that waits until the agent has its answer. */
  afterwards(chore: () => unknown): void;
  /** Keeps a fault for `cx doctor`. */
  report(error: unknown): void;
}

/** Of the budget, this much is held back for stopping a check and storing the Cases. */
const reserve = { share: 0.3, mostMs: 2_000 };
const choresMs = 120_000;

function send(reply: Reply): void {
  try {
    writeSync(1, `\n${JSON.stringify(reply)}\n`);
  } catch (error) {
    // The front is gone, which is no fault. The end of stdin says the same.
    if (codeOf(error) !== "EPIPE") throw error;
  }
}

export function keepFault(error: unknown, { kind, cwd }: { kind: string; cwd: string }): void {
  const masked = (text: string) => maskSecrets(text, secretValues(process.env));
  const remedy = string(fields(error).remedy);
  const message = (remedy === undefined && string(fields(error).stack)) || messageOf(error);
  keepError({ event: kind, cwd, message: masked(message), remedy: remedy && masked(remedy) }, process.env);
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

type Handler<Event> = (event: Event, shift: Shift) => Promise<Answer>;

/** The life of a worker: one job, one answer, then its chores. `onWarm` is called if the job was done in full. */
export async function serve<Event extends HookEvent>(handle: Handler<Event>, onWarm: () => void): Promise<void> {
  // The front is gone, as when the user interrupts the agent. Exiting also ends any running check.
  const abandon = () => process.exit(0);
  process.stdin.once("end", abandon).on("error", () => {});
  const { event, since } = await receive<Event>();
  const report = (error: unknown) => keepFault(error, event);
  process.on("uncaughtExceptionMonitor", report);

  const chores: (() => unknown)[] = [];
  function allow(budgetMs: number): number {
    send({ budgetMs });
    return since + budgetMs - Math.min(budgetMs * reserve.share, reserve.mostMs);
  }
  const answer = await handle(event, { allow, report, afterwards: (chore) => chores.push(chore) }).catch(report);
  // A job that ends early leaves no chores.
  if (answer && chores.length > 0) onWarm();
  process.stdin.off("end", abandon).destroy();
  send({ answer: answer ?? {} });

  setTimeout(abandon, choresMs).unref();
  for (const chore of chores) await Promise.resolve().then(chore).catch(report);
}
