import { plainRead } from "@crossexamine/ecosystems/names";
import { holdsBounce } from "../event.ts";
import { type Fields, squeezed } from "../json.ts";
import { adapters } from "./index.ts";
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

function readsBackToPrompt(records: Iterable<Fields>, message: string): boolean | undefined {
  let isFlushed = false;
  for (const record of records) {
    for (const sign of adapters.flatMap((adapter) => adapter.signsIn?.(record) ?? []).reverse()) {
      if (sign.kind === "change" || holdsBounce(sign.text)) return false;
      // A transcript that lacks the final message may lack an edit too.
      isFlushed ||= sign.kind === "reply" && squeezed(message).endsWith(squeezed(sign.text));
      if (!isFlushed || (sign.kind === "command" && !plainlyReads(sign.text))) return false;
      if (sign.kind === "prompt") return true;
    }
  }
  return undefined;
}

/** Whether the end of the transcript shows that the turn which ended with `message` changed no file. */
export const turnOnlyRead = (transcript: string, message: string): boolean =>
  searchTail(transcript, (records) => readsBackToPrompt(records, message)) ?? false;
