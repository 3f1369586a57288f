import type { Turn, TurnEvent } from "./model.ts";
import { attachOutputFiles } from "./output-files.ts";
import type { Source } from "./source.ts";
import { attachSubagents } from "./subagents.ts";

const namesFile = (event: TurnEvent) => "subagent" in event || "outputFile" in event;

/** Adds what the turns keep in other files. A string or a stream has no folder in which to look. */
export async function withOtherFiles(turns: Turn[], source: Source): Promise<Turn[]> {
  for (const turn of source.onDisk ? turns : []) {
    if (!turn.events.some(namesFile)) continue;
    await attachSubagents(turn, source);
    await attachOutputFiles(turn, source);
  }
  return turns;
}
