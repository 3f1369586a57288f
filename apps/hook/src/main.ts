import { readFileSync, writeSync } from "node:fs";
import type * as Supervisor from "@crossexamine/supervisor";
import {
  answerTo,
  type Decision,
  type HookEvent,
  markDelivered,
  readEvent,
  screenEvent,
} from "@crossexamine/supervisor/events";
import type { WorkerEvent } from "./job.ts";
import { runWorker } from "./run-worker.ts";
import { readPayload } from "./stdin.ts";

/** The parts that are too costly to load at every stop. */
export interface LateParts {
  /** Node's arguments for the worker that handles this kind of event. */
  workerArgs(kind: WorkerEvent["kind"]): string[];
  supervisor(): Pick<typeof Supervisor, "keepAndTell" | "keepFault" | "listenForLateBreak" | "noteEdit">;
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

/** With `--wake`, only a stop counts, and only of an agent that does not wait for the answer. */
const asWake = (event: HookEvent | undefined): HookEvent | undefined =>
  event?.kind === "stop" && event.canBeWoken ? { kind: "wake", session: event.session, cwd: event.cwd } : undefined;

/**
 * An agent reads its answer on stdout, and a late bounce as plain text. Git shows stderr to the user, and takes exit
 * code 1 to stop the commit.
 */
function finish(event: HookEvent, decision: Decision): never {
  const { bounce, notice } = decision;
  try {
    if (event.kind === "wake") writeSync(1, bounce ?? "");
    else if (event.kind !== "commit") writeSync(1, answerTo(event, decision));
    else if (bounce || notice) writeSync(2, `${bounce || notice}\n`);
    markDelivered(decision);
  } catch {
    // Nobody is listening any more.
  }
  process.exit(event.kind === "commit" && bounce ? 1 : 0);
}

/** Runs `cx hook`, and ends the process. The exit code is 0 unless a commit is to be stopped. */
export async function runHook(args: string[], late: LateParts): Promise<never> {
  // The watchdog sets this for every process that Crossexamine starts.
  if (process.env.CROSSEXAMINE_ACTIVE) process.exit(0);
  const hook = { startedAt: Date.now() - process.uptime() * 1000, answeringPid: process.pid };
  const run = (event: WorkerEvent) => runWorker({ event, ...hook }, late.workerArgs(event.kind));
  async function decide(event: HookEvent): Promise<Decision> {
    if (event.kind === "wake") return late.supervisor().listenForLateBreak(event);
    const isFollowed = event.kind === "edit" && !(await late.supervisor().noteEdit(event, hook.startedAt));
    return isFollowed ? {} : run(event);
  }
  let event: HookEvent | undefined;
  function failOpen(error: unknown): never {
    try {
      const message = error instanceof Error ? error.message : String(error);
      const { keepAndTell, keepFault } = late.supervisor();
      if (event && event.kind !== "edit" && event.kind !== "wake")
        finish(event, { notice: keepAndTell(message, event) });
      keepFault(message, event ?? { kind: "payload", cwd: process.cwd() });
    } finally {
      process.exit(0);
    }
  }
  process.on("uncaughtException", failOpen);

  try {
    // A message file is not decoded strictly, because git appends a diff to it that may be in any encoding.
    const messageFile = flagValue(args, "--commit-msg");
    const read: HookEvent | undefined =
      messageFile === undefined
        ? readEvent(await payloadInTime(run), flagValue(args, "--agent"))
        : { kind: "commit", cwd: process.cwd(), message: readFileSync(messageFile, "utf8") };
    const wakes = args.includes("--wake");
    event = wakes ? asWake(read) : read;
    const screened = event && read && (await screenEvent(read));
    if (!event || !screened) return process.exit(0);
    const wanted = wakes ? event : screened;
    return finish(wanted, await decide(wanted));
  } catch (error) {
    return failOpen(error);
  }
}
