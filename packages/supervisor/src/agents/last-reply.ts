import type { Fields } from "../json.ts";
import type { AgentAdapter, Sign } from "./adapter.ts";
import { searchTail } from "./tail.ts";

function newestSign(records: Iterable<Fields>, signsIn: (record: Fields) => Sign[]): Sign | undefined {
  for (const record of records) {
    const sign = signsIn(record).at(-1);
    if (sign) return sign;
  }
  return undefined;
}

/** For an agent that writes its transcript before it calls the hook, the final message is the reply that ends it. */
export const lastReplyIn =
  (signsIn: (record: Fields) => Sign[]): AgentAdapter["findFinalMessage"] =>
  async ({ transcript }) => {
    const sign = searchTail(transcript, (records) => newestSign(records, signsIn));
    return sign?.kind === "reply" ? sign.text : undefined;
  };
