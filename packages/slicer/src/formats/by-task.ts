import type { Located } from "../io/document.ts";

/** Gives the records of a subagent that was set this task. */
export type TakeSubagent = (task: unknown) => Located[] | undefined;

/**
 * For agents that link a subagent to its call by nothing but the task that it begins with. Each is given out once,
 * and of two with the same task the earlier goes first.
 */
export function byTask(
  subagents: Located[][],
  opening: (records: Located[]) => { task?: string; at?: string },
): TakeSubagent {
  const left = subagents.map((records) => ({ records, ...opening(records) }));
  left.sort((a, b) => Date.parse(a.at ?? "") - Date.parse(b.at ?? ""));
  return (task) => {
    const index = left.findIndex((subagent) => subagent.task !== undefined && subagent.task === task);
    return index === -1 ? undefined : left.splice(index, 1)[0]?.records;
  };
}
