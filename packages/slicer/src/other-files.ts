import type { Turn, TurnEvent } from "./model.ts";
import { attachOutputFiles } from "./output-files.ts";
import type { Source } from "./source.ts";
import { attachSubagents } from "./subagents.ts";

const namesFile = (event: TurnEvent) =>
  (event.type === "tool" && event.subagent !== undefined) ||
  (event.type !== "message" && event.type !== "edit" && event.outputFile !== undefined);

/** A string or a stream has no folder in which to look. */
export const hasOtherFiles = (turn: Turn, source: Source): boolean => source.onDisk && turn.events.some(namesFile);

/** Adds what the turns keep in other files. */
export async function withOtherFiles(turns: Turn[], source: Source): Promise<Turn[]> {
  for (const turn of turns.filter((each) => hasOtherFiles(each, source))) {
    await attachSubagents(turn, source);
    await attachOutputFiles(turn, source);
  }
  return turns;
}
