import { writeSync } from "node:fs";
import { type Decision, type HookEvent, markDelivered } from "@crossexamine/supervisor/events";
import { agentCaller, type Caller, gitCaller, type Hook, wakeCaller } from "./callers.ts";
import type { WorkerEvent } from "./job.ts";
import { runWorker } from "./run-worker.ts";
import { readPayload } from "./stdin.ts";

/** The parts that are too costly to load at every stop. */
export interface LateParts extends Pick<Hook, "supervisor" | "plugins"> {
  /** Node's arguments for the worker that handles this kind of event. */
  workerArgs(kind: WorkerEvent["kind"]): string[];
}

const stalledAfterMs = 250;

function flagValue(args: string[], flag: string): string | undefined {
  const joined = args.find((arg) => arg.startsWith(`${flag}=`));
  return args.includes(flag) ? (args[args.indexOf(flag) + 1] ?? "") : joined?.slice(flag.length + 1);
}

/** Only the settings say how long to wait for a payload, and only a worker reads those. */
async function payloadInTime(run: (event: WorkerEvent) => Promise<Decision>) {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<never>((_, reject) => {
    // On a busy machine the payload may have arrived unread, and the immediate lets it be read first.
    const giveUp = () => setImmediate(reject, new Error("No whole payload arrived on stdin."));
    timer = setTimeout(() => run({ kind: "stalled", cwd: process.cwd() }).then(giveUp, giveUp), stalledAfterMs);
  });
  return Promise.race([readPayload(), late]).finally(() => clearTimeout(timer));
}

/** Reads the caller's event, prints the decision and ends the process. Any fault lets the caller go on. */
async function answer<Event extends HookEvent>(caller: Caller<Event>, hook: Hook): Promise<never> {
  let event: Event | undefined;
  function finish(decision: Decision): never {
    const { stdout, stderr, exitCode = 0 } = caller.output(decision, event);
    try {
      if (stdout) writeSync(1, stdout);
      if (stderr) writeSync(2, stderr);
      markDelivered(decision);
    } catch {
      // Nobody is listening any more.
    }
    process.exit(exitCode);
  }
  function failOpen(error: unknown): never {
    try {
      const { keepAndTell, keepFault } = hook.supervisor();
      // Only an error that has a remedy is kept whole, since the stack of any other would only point here.
      const fault = error instanceof Error && !("remedy" in error) ? error.message : error;
      const place = event ?? { kind: "payload", cwd: process.cwd() };
      if (caller.showsNotices(event)) finish({ notice: keepAndTell(fault, place) });
      keepFault(fault, place);
    } finally {
      process.exit(0);
    }
  }
  process.on("uncaughtException", failOpen);
  try {
    event = await caller.read();
    return finish(event ? await caller.decide(event) : {});
  } catch (error) {
    return failOpen(error);
  }
}

/** Runs `cx hook`, and ends the process. The exit code is 0 unless a commit is to be stopped. */
export function runHook(args: string[], { workerArgs, ...late }: LateParts): Promise<never> {
  // The watchdog sets this for every process that Crossexamine starts.
  if (process.env.CROSSEXAMINE_ACTIVE) process.exit(0);
  const startedAt = Date.now() - process.uptime() * 1000;
  const inWorker = (event: WorkerEvent) =>
    runWorker({ event, startedAt, answeringPid: process.pid }, workerArgs(event.kind));
  const hook = { ...late, startedAt, inWorker, readPayload: () => payloadInTime(inWorker) };

  const [messageFile, agent] = [flagValue(args, "--commit-msg"), flagValue(args, "--agent")];
  if (messageFile !== undefined) return answer(gitCaller(messageFile, hook), hook);
  return args.includes("--wake") ? answer(wakeCaller(agent, hook), hook) : answer(agentCaller(agent, hook), hook);
}
