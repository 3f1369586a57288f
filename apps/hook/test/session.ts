import { spawnSync } from "node:child_process";
import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { writeFiles } from "@crossexamine/testkit";
import { machine, testCommand } from "./machine.ts";

/** A Claude Code session whose edits are made, whose commands run, and whose transcript grows as it goes. */
export function session(user = machine(), name = "session") {
  const transcript = join(user.home, `${name}.jsonl`);
  const ids = { session_id: name, transcript_path: transcript, prompt_id: "" };

  function record(type, content, more) {
    const stamp = { uuid: crypto.randomUUID(), timestamp: new Date().toISOString(), cwd: agent.cwd };
    const entry = { type, sessionId: ids.session_id, promptId: ids.prompt_id, message: { role: type, content } };
    appendFileSync(transcript, `${JSON.stringify({ ...entry, ...stamp, ...more })}\n`);
  }

  function call(name, input, work) {
    const id = crypto.randomUUID();
    record("assistant", [{ type: "tool_use", id, name, input }]);
    record("user", [{ type: "tool_result", tool_use_id: id, content: "Done.", is_error: false, ...work() }]);
  }

  const agent = {
    ...user,
    cwd: user.repo.root,
    transcript,
    startPayload: (prompt) => ({ ...ids, cwd: agent.cwd, hook_event_name: "UserPromptSubmit", prompt }),
    stopPayload: (message) => ({ ...ids, cwd: agent.cwd, hook_event_name: "Stop", last_assistant_message: message }),
    /** A prompt of which the hook does not hear. */
    prompt(text = "Do the work.") {
      ids.prompt_id = crypto.randomUUID();
      record("user", text, { promptSource: "typed" });
      return agent;
    },
    async start(text = "Do the work.") {
      await user.hook(agent.prompt(text).startPayload(text));
      return agent;
    },
    edit(files) {
      for (const [name, content] of Object.entries(files)) {
        call("Write", { file_path: join(agent.cwd, name) }, () => writeFiles(agent.cwd, { [name]: content }));
      }
      return agent;
    },
    sh(command = testCommand) {
      call("Bash", { command }, () => {
        const { status, stdout } = spawnSync("sh", ["-c", command], { cwd: agent.cwd, env: user.env });
        return status === 0 ? { content: `${stdout}` } : { content: `Exit code ${status}\n${stdout}`, is_error: true };
      });
      return agent;
    },
    /** Tells the hook of a tool call, as Claude Code does after each. */
    async afterTool(tool_name = "Edit", tool_input = {}) {
      await user.hook({ ...ids, cwd: agent.cwd, hook_event_name: "PostToolUse", tool_name, tool_input });
      return agent;
    },
    say(text) {
      record("assistant", [{ type: "text", text }]);
      return agent;
    },
    /** Ends the turn, and records the bounce if there is one. */
    async stop(message = "All tests pass.", more = {}, options = {}) {
      const answer = await user.hook({ ...agent.say(message).stopPayload(message), ...more }, options);
      if (answer?.decision === "block") record("user", `Stop hook feedback:\n${answer.reason}`, { isMeta: true });
      return answer;
    },
  };
  return agent;
}
