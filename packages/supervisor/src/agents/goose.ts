import { join } from "node:path";
import type { AgentAdapter } from "./adapter.ts";
import { documentedAnswer, names, readClaudeFields } from "./claude.ts";
import type { Tools } from "./signs.ts";

export const tools: Tools = { shell: "shell", reading: ["tree", "analyze", "read_image"] };

function databasePath({ GOOSE_PATH_ROOT: root, XDG_DATA_HOME: data }: NodeJS.ProcessEnv): string {
  const shared = data || join(process.getBuiltinModule("node:os").homedir(), ".local/share");
  return join(root ? join(root, "data") : join(shared, "goose"), "sessions/sessions.db");
}

export const goose: AgentAdapter = {
  name: "goose",
  format: "goose",
  showsNotices: false,
  ignoresAtStart: ["notice", "context"],
  recognises: (payload) => "event" in payload && "session_id" in payload && !("hook_event_name" in payload),
  read(payload) {
    const { event, session_id, working_dir: cwd, message: prompt } = payload;
    const transcript_path = typeof session_id === "string" ? `${databasePath(process.env)}#${session_id}` : undefined;
    return readClaudeFields({ ...payload, hook_event_name: event, transcript_path, cwd, prompt }, { ...names, tools });
  },
  // Goose takes any other answer than a bounce for a failed hook.
  answer: ({ bounce }, event) => documentedAnswer({ bounce }, event),
};
