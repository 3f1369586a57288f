import { plainRead } from "@crossexamine/ecosystems/names";
import { holdsBounce } from "../event.ts";
import { type Fields, squeezed } from "../json.ts";
import type { Sign } from "./adapter.ts";
import { adapters, agentNamed } from "./index.ts";
import { searchTail } from "./tail.ts";

const quoted = /\\.|'[^']*'|"(?:\\.|[^"\\])*"/g;
const discardedErrors = /2>(?:&1|\/dev\/null)/g;
const longestLine = 2_000;

/** The shell's parser is too slow to load here, so any line but the plainest counts as a change. */
export function plainlyReads(line: string): boolean {
  if (line.length > longestLine || /`|\$\(/.test(line)) return false;
  const bare = line.replace(quoted, "_").replace(discardedErrors, "");
  return (
    !/[<>#]/.test(bare) && bare.split(/[|;&\n]/).every((step) => step.trim() === "" || plainRead.test(step.trim()))
  );
}

type SignsIn = (record: Fields) => Sign[];

function readsBackToPrompt(records: Iterable<Fields>, signsIn: SignsIn, message: string): boolean | undefined {
  let [isFlushed, isBeforeRequest] = [false, false];
  for (const record of records) {
    for (const sign of signsIn(record).toReversed()) {
      if (sign.kind === "change" || holdsBounce(sign.text)) return false;
      if (isBeforeRequest && sign.kind !== "request") return sign.kind !== "command";
      isBeforeRequest = sign.kind === "request";
      // A transcript that lacks the final message may lack an edit too.
      isFlushed ||= sign.kind === "reply" && squeezed(message).endsWith(squeezed(sign.text));
      if (!isFlushed || (sign.kind === "command" && !plainlyReads(sign.text))) return false;
      if (sign.kind === "prompt") return true;
    }
  }
  return undefined;
}

/** A payload in the documented form may come with any agent's transcript. */
const signsOfAnyAgent: SignsIn = (record) => adapters.flatMap((adapter) => adapter.signsIn?.(record) ?? []);

/** Whether the end of the transcript shows that the turn which ended with `message` changed no file. */
export function turnOnlyRead(transcript: string, message: string, sentBy?: string): boolean {
  const signsIn = sentBy === undefined ? signsOfAnyAgent : agentNamed(sentBy)?.signsIn;
  return (signsIn && searchTail(transcript, (records) => readsBackToPrompt(records, signsIn, message))) ?? false;
}
