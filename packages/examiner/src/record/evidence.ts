import type { RecordedEvidence } from "@crossexamine/core";
import type { CommandEvent } from "@crossexamine/slicer";

const keptCharacters = 2000;

const ending = (text: string) => (text.length > keptCharacters ? `…${text.slice(-keptCharacters)}` : text);

export function recordedEvidence(
  event: CommandEvent,
  details: Pick<RecordedEvidence, "outcome"> & Partial<RecordedEvidence>,
): RecordedEvidence {
  return {
    type: "recorded",
    check: { type: "record" },
    command: event.command,
    cwd: event.cwd,
    exitCode: event.exitCode,
    caveats: [],
    output: ending(event.output),
    offset: event.position.offset,
    ...details,
  };
}
