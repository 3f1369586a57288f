import { string } from "./json.ts";
import type { Todo } from "./model.ts";
import type { RecordedTodo } from "./writer.ts";

const STATUSES = new Map<string, Todo["status"]>([
  ["inprogress", "in_progress"],
  ["active", "in_progress"],
  ["completed", "completed"],
  ["complete", "completed"],
  ["done", "completed"],
  ["cancelled", "cancelled"],
  ["canceled", "cancelled"],
]);

const statusOf = (recorded: string) => STATUSES.get(recorded.toLowerCase().replace(/[-_ ]/g, "")) ?? "pending";

/** A session's to-do list, which outlasts its turns. */
export class TodoList {
  readonly #items = new Map<string | symbol, Todo>();

  get items(): Todo[] {
    return [...this.#items.values()];
  }

  replace(list: readonly RecordedTodo[]): void {
    this.#items.clear();
    for (const item of list) this.change(item);
  }

  change(item: RecordedTodo): void {
    const id = typeof item.id === "string" || typeof item.id === "number" ? String(item.id) : Symbol();
    const known = this.#items.get(id);
    const text = string(item.text) ?? known?.text;
    const status = string(item.status) ?? known?.status ?? "";
    if (status === "deleted") this.#items.delete(id);
    else if (text) this.#items.set(id, { text, status: statusOf(status) });
  }
}
