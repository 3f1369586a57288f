import { rmSync } from "node:fs";
import type { Decision } from "@crossexamine/supervisor/events";
import { codeCacheFolder } from "./code-cache-folder.ts";
import type { Job, Reply, WorkerEvent } from "./job.ts";

/** The most that a worker gets until it has read the settings. Agents wait 30 seconds for a turn start. */
const firstBudgetMs: Record<WorkerEvent["kind"], number> = {
  start: 25_000,
  edit: 30_000,
  stop: 30_000,
  commit: 30_000,
  stalled: 5_000,
};
/** This much of the budget is left for printing and exiting. */
const exitMs = 100;

/**
 * Runs the job in a process of its own, so that the budget holds even against code that never yields.
 * The worker may outlive its answer, to tidy up. Until it has answered, it ends when this process does.
 */
export function runWorker(job: Job, workerArgs: string[]): Promise<Decision> {
  const { spawn } = process.getBuiltinModule("node:child_process");
  const worker = spawn(process.execPath, workerArgs, { detached: true, stdio: ["pipe", "pipe", "ignore"] });

  return new Promise<Decision>((resolve, reject) => {
    let timer: NodeJS.Timeout | undefined;
    function allow(budgetMs: number): void {
      const giveUp = () => {
        worker.kill("SIGKILL");
        reject(new Error(`The hook was not done after ${budgetMs / 1000} s.`));
      };
      clearTimeout(timer);
      timer = setTimeout(giveUp, Math.max(0, job.startedAt + budgetMs - exitMs - Date.now()));
    }
    allow(firstBudgetMs[job.event.kind]);

    let unread = "";
    worker.stdout.setEncoding("utf8").on("data", (chunk: string) => {
      const lines = (unread + chunk).split("\n");
      unread = lines.pop() ?? "";
      // Whatever NODE_OPTIONS preloads may print as well.
      for (const line of lines.filter((each) => /^\{"(?:budgetMs|decision)":/.test(each))) {
        const reply: Reply = JSON.parse(line);
        if ("decision" in reply) resolve(reply.decision);
        else allow(reply.budgetMs);
      }
    });
    worker.on("error", reject);
    worker.on("close", (code, signal) => reject(new Error(`The hook's worker ended early (${signal ?? code}).`)));
    worker.stdin.on("error", () => {}).write(`${JSON.stringify(job)}\n`);
  }).catch((error) => {
    // V8 does not notice damage inside cached code, which would fail every later worker too.
    rmSync(codeCacheFolder(), { recursive: true, force: true });
    throw error;
  });
}
