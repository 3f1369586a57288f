import type { Located } from "../../io/document.ts";
import { type Fields, fields, objects, textOf } from "../../json.ts";

/** After a compaction summary the CLI itself writes this reply, as if the model had said it. */
const SUMMARY_REPLY = "Got it. Thanks for the additional context!";

export const isSummaryReply = (record: Fields | undefined): boolean =>
  record?.type === "gemini" && textOf(record.content) === SUMMARY_REPLY;

/** Later patches blank out old results to save context, so a call keeps the first result that it had. */
function mergeCalls(known: unknown, updates: unknown): Fields[] {
  const calls = new Map(objects(known).map((call) => [call.id, call]));
  for (const update of objects(updates)) {
    const call = calls.get(update.id);
    calls.set(update.id, { ...call, ...update, result: call?.result ?? update.result });
  }
  return [...calls.values()];
}

/** Applies a change log to the list of all that happened. Compaction removes nothing from that list. */
export class History {
  header: Fields = {};
  /** The very first message, which names the workspace and which a rewind drops. */
  opening: Fields | undefined;
  #messages = new Map<unknown, Located>();
  /** Compaction summaries, and the copies of kept messages that follow them. */
  readonly #copies = new Set<unknown>();

  get messages(): Located[] {
    return [...this.#messages.values()];
  }

  apply(record: Fields, offset: number): void {
    if ("$set" in record) this.#set(fields(record.$set), offset);
    else if ("$patch" in record) this.#patch(fields(record.$patch));
    else if ("$rewindTo" in record) this.#removeFrom(record.$rewindTo);
    else if ("id" in record && "type" in record) this.#write(record, offset);
    else if ("projectHash" in record) this.header = { ...record, ...this.header };
    this.opening ??= this.#messages.values().next().value?.record;
  }

  #write(record: Fields, offset: number): void {
    if (this.#copies.has(record.id)) return;
    this.#messages.set(record.id, { record, offset: this.#messages.get(record.id)?.offset ?? offset });
  }

  #set({ messages }: Fields, offset: number): void {
    if (!Array.isArray(messages)) return;
    const records = objects(messages);
    if (this.#messages.size > 0 && records.some(isSummaryReply)) {
      for (const { id } of records) if (!this.#messages.has(id)) this.#copies.add(id);
      return;
    }
    this.#messages = new Map(records.map((record) => [record.id, this.#messages.get(record.id) ?? { record, offset }]));
  }

  #patch({ updates, removeIds }: Fields): void {
    for (const update of objects(updates)) {
      const known = this.#messages.get(update.id);
      if (!known) continue;
      known.record = { ...known.record, ...update, toolCalls: mergeCalls(known.record.toolCalls, update.toolCalls) };
    }
    if (Array.isArray(removeIds)) this.#remove(new Set(removeIds));
  }

  #remove(ids: Set<unknown>): void {
    const records = this.messages.map(({ record }) => record);
    const reply = records.findLastIndex((record) => isSummaryReply(record) && !ids.has(record.id));
    if (reply > 0) for (const id of this.#removeFrom(records[reply - 1]?.id)) this.#copies.add(id);
    else for (const id of ids) this.#messages.delete(id);
  }

  #removeFrom(id: unknown): unknown[] {
    const ids = [...this.#messages.keys()];
    const removed = this.#messages.has(id) ? ids.slice(ids.indexOf(id)) : [];
    for (const each of removed) this.#messages.delete(each);
    return removed;
  }
}
