import type { JsonLinesFormat } from "../../format.ts";
import { fields, string } from "../../json.ts";
import { READ_ONLY_TOOLS } from "./calls.ts";
import { discover, folderOfSession } from "./storage.ts";
import { TranscriptReader } from "./transcript.ts";

/**
 * The transcript that VS Code writes for hooks. Its records are those of Copilot CLI, but for the first. It has no
 * boundaries, since a subagent's task looks just like a prompt.
 */
export const vsCode: JsonLinesFormat = {
  name: "vscode",
  kind: "json-lines",
  readOnlyTools: READ_ONLY_TOOLS,
  detect: ({ type, data }) => type === "session.start" && "vscodeVersion" in fields(data),
  reader(writer, { header, path }) {
    const { sessionId, copilotVersion, context } = fields(header?.data);
    const reader = new TranscriptReader(writer, {
      sessionId: string(sessionId),
      agentVersion: string(copilotVersion),
      cwd: string(fields(context).cwd) ?? folderOfSession(path),
    });
    return (record) => reader.read(record);
  },
  discover: (search) => discover(search, "transcript"),
};
