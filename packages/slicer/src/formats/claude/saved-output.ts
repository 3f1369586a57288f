import type { CommandEvent, ToolEvent } from "../../model.ts";

const PREVIEW_WRAPPER = /^<persisted-output>\n[\s\S]*?\nPreview[^\n]*\n|(?:\n\.\.\.)?\n<\/persisted-output>$/g;
const SAVED_TO = /^<persisted-output>\n[^\n]*saved to: ([^\n]+)/;
/** An MCP tool's long result leaves no preview. */
const RESULT_SAVED_TO =
  /^Error: result \([^\n]{1,99}\) exceeds maximum allowed tokens\. Output has been saved to ([^\n]+)\.\n/;

/** Notes the file to which Claude Code moved a long output, and unwraps what it left in its place. */
export function noteSavedOutput(call: CommandEvent | ToolEvent, recordedPath?: string): void {
  const { output = "" } = call;
  const previewed = output.startsWith("<persisted-output>");
  const file = recordedPath ?? (previewed ? SAVED_TO : RESULT_SAVED_TO).exec(output)?.[1];
  if (file) call.outputFile = file;
  if (previewed) call.output = output.replace(PREVIEW_WRAPPER, "");
  if (previewed || file) call.truncated = true;
}
