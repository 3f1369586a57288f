import type { StopEvent } from "../job.ts";
import { type Fields, fields, string, time } from "../json.ts";
import { searchTail } from "./tail.ts";

const flushWaitMs = 2_000;
const pollMs = 10;
/** Copilot stamps a payload and its own record of the hook call separately. */
const clockSlackMs = 50;

type Tail = { message: string } | "unflushed" | "other_format";

const isCopilotRecord = (record: Fields) => "data" in record && string(record.type)?.includes(".");

/** A message that an earlier stop, or anything but bookkeeping, has followed is not this stop's. */
function copilotMessage(records: Iterable<Fields>, stoppedAt = 0): Tail | undefined {
  let stopRecorded = false;
  for (const record of records) {
    if (!isCopilotRecord(record)) return "other_format";
    if (record.agentId) continue;
    const { hookType, content, toolRequests } = fields(record.data);
    if (record.type === "hook.start" && hookType === "agentStop") {
      stopRecorded ||= (time(record.timestamp) ?? stoppedAt) >= stoppedAt - clockSlackMs;
      if (!stopRecorded) return "unflushed";
    } else if (record.type === "assistant.message" && !(Array.isArray(toolRequests) && toolRequests.length > 0)) {
      return { message: string(content) ?? "" };
    } else if (/^(?:user\.message|assistant\.message|tool\.|session\.(?:start|resume))/.test(String(record.type))) {
      return stopRecorded ? { message: "" } : "unflushed";
    }
  }
  return undefined;
}

/** The last reply, if it is how the response ends. */
function geminiMessage(records: Iterable<Fields>, response: string): Tail | undefined {
  for (const { type, content, toolCalls } of records) {
    if (type !== "gemini" && type !== "user") continue;
    const message = type === "gemini" && !toolCalls ? string(content)?.trim() : undefined;
    return message && response.trimEnd().endsWith(message) ? { message } : "unflushed";
  }
  return undefined;
}

/**
 * The final message, where the payload or the last few records give it away.
 * Undefined if only a proper reading of the transcript can tell.
 */
export async function glimpseFinalMessage({ message, response, transcript, at }: StopEvent) {
  if (message !== undefined || transcript === undefined) return message;
  if (response !== undefined) {
    const tail = searchTail(transcript, (records) => geminiMessage(records, response));
    return typeof tail === "object" ? tail.message : undefined;
  }
  for (const until = Date.now() + flushWaitMs; Date.now() < until; ) {
    const tail = searchTail(transcript, (records) => copilotMessage(records, at));
    if (tail !== "unflushed") return typeof tail === "object" ? tail.message : undefined;
    await new Promise((resolve) => setTimeout(resolve, pollMs));
  }
  throw new Error("The agent's final message did not reach its transcript in time.");
}
