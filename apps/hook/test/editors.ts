// Cursor and VS Code cannot be run in a test. These stand in for them, as their makers describe their hooks: they read
// the settings that `cx init` wrote, run each command in a shell, and keep a transcript.
import { appendFileSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { writeFiles } from "@crossexamine/testkit";
import { execa } from "execa";
import { cx } from "./machine.ts";

export const install = (user, ...agents) =>
  execa(process.execPath, [cx, "init", ...agents.flatMap((name) => ["--agent", name])], {
    cwd: user.repo.root,
    env: user.env,
    extendEnv: false,
  });

function commandsIn({ home }, file, event) {
  const { hooks = {} } = existsSync(join(home, file)) ? JSON.parse(readFileSync(join(home, file), "utf8")) : {};
  return (hooks[event] ?? []).flatMap((entry) => entry.hooks ?? entry).map(({ command, bash }) => command ?? bash);
}

async function answersTo(payload, commands, options) {
  const input = JSON.stringify(payload);
  const results = await Promise.all(commands.map((line) => execa("sh", ["-c", line], { ...options, input })));
  return results.flatMap(({ stdout }) => (stdout === "" ? [] : [JSON.parse(stdout)]));
}

export function cursorChat(user, roots = [user.repo.root]) {
  const conversation_id = crypto.randomUUID();
  const transcript_path = join(user.home, `${conversation_id}.jsonl`);
  const record = (role, block) =>
    appendFileSync(transcript_path, `${JSON.stringify({ role, message: { content: [block] } })}\n`);
  let generation_id = "";

  function call(event, claudeEvent, more) {
    const commands = [
      ...commandsIn(user, ".cursor/hooks.json", event),
      ...commandsIn(user, ".claude/settings.json", claudeEvent),
    ];
    const about = { conversation_id, generation_id, cursor_version: "3.1.0", workspace_roots: roots, transcript_path };
    const options = { cwd: user.home, env: user.env, extendEnv: false };
    return answersTo({ ...about, hook_event_name: event, ...more }, commands, options);
  }

  const chat = {
    async prompt(prompt = "Do the work.") {
      generation_id = crypto.randomUUID();
      const answers = await call("beforeSubmitPrompt", "UserPromptSubmit", { prompt, attachments: [] });
      record("user", { type: "text", text: `<user_query>\n${prompt}\n</user_query>` });
      return answers;
    },
    edit(files) {
      writeFiles(user.repo.root, files);
      for (const name of Object.keys(files)) {
        record("assistant", { type: "tool_use", name: "Write", input: { path: join(user.repo.root, name) } });
      }
      return chat;
    },
    /** A follow-up is submitted as the user's next message, with a new id. */
    async stop(text, status = "completed") {
      record("assistant", { type: "text", text });
      const answers = await call("stop", "Stop", { status, loop_count: 0 });
      for (const { followup_message } of answers) await chat.prompt(followup_message);
      return answers;
    },
  };
  return chat;
}

export function vscodeChat(user) {
  const session_id = crypto.randomUUID();
  const transcript_path = join(user.home, `${session_id}.jsonl`);
  const now = () => new Date().toISOString();
  const record = (type, data) =>
    appendFileSync(transcript_path, `${JSON.stringify({ type, data, id: crypto.randomUUID(), timestamp: now() })}\n`);
  record("session.start", { sessionId: session_id, version: 1, producer: "copilot-agent", vscodeVersion: "1.114.0" });

  function call(event, copilotEvent, more) {
    const commands = [
      ...commandsIn(user, ".copilot/hooks/crossexamine.json", copilotEvent),
      ...commandsIn(user, ".claude/settings.json", event),
    ];
    const cwd = user.repo.root;
    const payload = { timestamp: now(), hook_event_name: event, session_id, transcript_path, cwd, ...more };
    return answersTo(payload, commands, { cwd, env: user.env, extendEnv: false });
  }

  const chat = {
    prompt(prompt = "Do the work.") {
      record("user.message", { content: prompt, attachments: [] });
      return call("UserPromptSubmit", "userPromptSubmitted", { prompt });
    },
    edit(files) {
      writeFiles(user.repo.root, files);
      for (const name of Object.keys(files)) {
        const [toolCallId, toolName] = [crypto.randomUUID(), "replace_string_in_file"];
        const input = { filePath: join(user.repo.root, name) };
        const toolRequests = [{ toolCallId, name: toolName, arguments: JSON.stringify(input), type: "function" }];
        record("assistant.message", { content: "", toolRequests });
        record("tool.execution_start", { toolCallId, toolName, arguments: input });
        record("tool.execution_complete", { toolCallId, success: true });
      }
      return chat;
    },
    /** VS Code does not record a bounce. */
    stop(content) {
      record("assistant.message", { content, toolRequests: [] });
      return call("Stop", "agentStop", { stop_hook_active: false });
    },
  };
  return chat;
}
