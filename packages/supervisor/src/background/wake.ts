import { rmSync } from "node:fs";
import { join } from "node:path";
import { isAlive, waitFor } from "@crossexamine/watchdog";
import type { Decision, WakeEvent } from "../event.ts";
import { fields, string } from "../json.ts";
import { notesOf } from "./notes.ts";

/** The hook that examines the stop starts at the same time as the listener, and has made itself known by then. */
const longestStartMs = 10_000;
const pauseMs = 200;

const examinersOf = (session: string) => notesOf(session).folder("examiners");

/** Keeps a listener waiting for as long as this process lives. */
export function noteExaminer(session: string): void {
  const folder = examinersOf(session);
  // Another process may get the id of one that has ended.
  for (const name of folder.names()) if (!isAlive(Number(name))) rmSync(join(folder.path, name), { force: true });
  folder.write(String(process.pid), true);
}

/** The id of the process that could wake the session's agent now. */
export function listenerOf(session: string): number | undefined {
  const pid = Number(notesOf(session).read("listener"));
  return pid > 0 && isAlive(pid) ? pid : undefined;
}

export const wakeAgent = (session: string, listener: number, decision: Decision): void =>
  notesOf(session).write("wake", { ...decision, listener });

function messageFor(session: string): Decision | undefined {
  const { listener, bounce, deliveryMarks } = fields(notesOf(session).read("wake"));
  if (listener !== process.pid || !Array.isArray(deliveryMarks)) return undefined;
  return { bounce: string(bounce), deliveryMarks: deliveryMarks.flatMap((mark) => string(mark) ?? []) };
}

/** Waits until the session's checks have ended, or a later listener takes over. A `bounce` is to wake the agent. */
export function listenForLateBreak({ session }: WakeEvent): Promise<Decision> {
  const notes = notesOf(session);
  const startedAt = Date.now();
  notes.write("listener", process.pid);
  function answer(): Decision | undefined {
    const isExamined = examinersOf(session).names().map(Number).some(isAlive);
    const goesOn = notes.read("listener") === process.pid && (isExamined || Date.now() - startedAt < longestStartMs);
    return messageFor(session) ?? (goesOn ? undefined : {});
  }
  return waitFor(answer, undefined, pauseMs).finally(() => {
    // Another process may get this id.
    if (notes.read("listener") === process.pid) notes.write("listener", 0);
    if (messageFor(session)) notes.write("wake", {});
  });
}
