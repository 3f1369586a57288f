import { readFileSync, writeFileSync, writeSync } from "node:fs";
import { mayContainClaim } from "@crossexamine/claims/prefilter";
import { glimpseFinalMessage } from "./front/final-message.ts";
import { readEvent } from "./front/payload.ts";
import { mayWantSecondSeat } from "./front/second-seat.ts";
import { readPayload } from "./front/stdin.ts";
import { supervise } from "./front/supervise.ts";
import type { Answer, HookEvent } from "./job.ts";
import type { HookError } from "./recent-errors.ts";

/** The parts that are too costly to load at every stop. */
export interface Costly {
  /** Node's arguments for the worker that handles this kind of event. */
  workerArgs(kind: HookEvent["kind"]): string[];
  keepError(error: Omit<HookError, "at">): void;
}

const stalledAfterMs = 250;

function flagValue(args: string[], flag: string): string | undefined {
  const joined = args.find((arg) => arg.startsWith(`${flag}=`));
  return args.includes(flag) ? (args[args.indexOf(flag) + 1] ?? "") : joined?.slice(flag.length + 1);
}

/** Only the settings say how long to wait for a payload, and only a worker reads those. */
async function payloadInTime(run: (event: HookEvent) => Promise<Answer>) {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<never>((_, reject) => {
    // On a busy machine the payload may have arrived unread, and the immediate lets it be read first.
    const giveUp = () => setImmediate(reject, new Error("No whole payload arrived on stdin."));
    timer = setTimeout(() => run({ kind: "stalled", cwd: process.cwd() }).then(giveUp, giveUp), stalledAfterMs);
  });
  return Promise.race([readPayload(), late]).finally(() => clearTimeout(timer));
}

/** Undefined when there is plainly nothing to do, which is most of the time. */
async function worthExamining(event: HookEvent | undefined): Promise<HookEvent | undefined> {
  if (event?.kind === "commit") return mayContainClaim(event.message) ? event : undefined;
  if (event?.kind !== "stop") return event;
  const message = await glimpseFinalMessage(event);
  const text = message ?? event.response;
  return text === undefined || mayContainClaim(text) || mayWantSecondSeat() ? { ...event, message } : undefined;
}

function finish({ stdout, stderr, exitCode = 0, receipts = [] }: Answer): never {
  try {
    if (stdout) writeSync(1, stdout);
    if (stderr) writeSync(2, stderr);
    for (const receipt of receipts) writeFileSync(receipt, "");
  } catch {
    // Nobody is listening any more.
  }
  process.exit(exitCode);
}

/** `cx hook`. It ends the process, with exit code 0 unless a commit is to be stopped. */
export async function runHook(args: string[], costly: Costly): Promise<never> {
  // The watchdog sets this for every process that Crossexamine starts.
  if (process.env.CROSSEXAMINE_ACTIVE) finish({});
  const since = Date.now() - process.uptime() * 1000;
  const run = (event: HookEvent) => supervise({ event, since }, costly.workerArgs(event.kind));
  let event: HookEvent | undefined;

  function failOpen(error: unknown): never {
    try {
      const message = error instanceof Error ? error.message : String(error);
      costly.keepError({ event: event?.kind ?? "payload", cwd: event?.cwd ?? process.cwd(), message });
    } finally {
      finish({});
    }
  }
  process.on("uncaughtException", failOpen);

  try {
    const messageFile = flagValue(args, "--commit-msg");
    event =
      messageFile === undefined
        ? readEvent(await payloadInTime(run), flagValue(args, "--agent"))
        : { kind: "commit", cwd: process.cwd(), message: readFileSync(messageFile, "utf8") };
    const examined = await worthExamining(event);
    return finish(examined ? await run(examined) : {});
  } catch (error) {
    return failOpen(error);
  }
}
