import type { HookCommands } from "../command.ts";
import { callingSource } from "./module.ts";

/** The module that OpenCode loads. */
export const pluginSource = (
  commands: HookCommands,
): string => String.raw`// Written by "cx init" and removed by "cx uninstall". Edits are overwritten.
// OpenCode has no command hooks, so this plugin hands its events to Crossexamine's.
import { spawn } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

${callingSource(commands)}

const bouncePrefix = "[crossexamine]";

// An idle event can repeat, and the user's and the project's copy of this plugin can both be loaded.
globalThis.crossexamineHandled ??= new Set();
function isNew(messageID) {
  const seen = globalThis.crossexamineHandled.has(messageID);
  globalThis.crossexamineHandled.add(messageID);
  return !seen;
}

async function withTranscript(session, work) {
  const folder = mkdtempSync(join(tmpdir(), "crossexamine-opencode-"));
  const remove = () => rmSync(folder, { recursive: true, force: true });
  process.once("exit", remove);
  try {
    const path = join(folder, "session.json");
    writeFileSync(path, JSON.stringify(session, null, 2), { mode: 0o600 });
    return await work(path);
  } finally {
    process.off("exit", remove);
    remove();
  }
}

export const Crossexamine = async ({ client, directory }) => {
  const messagesOf = async (id) => (await client.session.messages({ path: { id } })).data;
  const toast = (message, variant) => quietly(() => client.tui.showToast({ body: { message, variant } }));
  const about = (info) => ({ session_id: info.id, cwd: info.directory ?? directory });

  async function mainSession(id) {
    const { data } = await client.session.get({ path: { id } });
    return data.parentID ? undefined : data;
  }

  async function startTurn(id, { message, parts }) {
    const info = await mainSession(id);
    if (!info || !isNew(message.id)) return;
    const answer = await runHook({ hook_event_name: "UserPromptSubmit", ...about(info), prompt: textOf(parts) });
    if (answer.systemMessage) toast(answer.systemMessage, "info");
    const text = answer.hookSpecificOutput?.additionalContext;
    if (!text) return;
    // Parts are kept in the order of their ids.
    const place = { id: parts.at(-1).id + "0", sessionID: id, messageID: message.id };
    parts.push({ ...place, type: "text", text, synthetic: true });
  }

  async function bounce(id, examined, reason) {
    const messages = await messagesOf(id);
    const userMovedOn = messages.at(-1).info.id !== examined.info.id;
    if (userMovedOn) return;
    // Without these the bounce would switch the session to the default agent and model.
    const { agent, model } = messages.findLast(({ info }) => info.role === "user").info;
    const text = reason.startsWith(bouncePrefix) ? reason : bouncePrefix + " " + reason;
    toast(text.split("\n")[0], "warning");
    const parts = [{ type: "text", text, synthetic: true }];
    await client.session.prompt({ path: { id }, body: { agent, model, parts } });
  }

  /** Resolves to the reply and the reason, if the reply is to be bounced. */
  async function examine(id) {
    const info = await mainSession(id);
    if (!info) return;
    const messages = await messagesOf(id);
    const last = messages.at(-1);
    // An interrupted or failed reply has an error, and a summary is not the agent's word.
    if (last?.info.role !== "assistant" || last.info.error || last.info.summary || !isNew(last.info.id)) return;

    const stop = { hook_event_name: "Stop", ...about(info), last_assistant_message: textOf(last.parts) };
    const answer = await withTranscript({ info, messages }, (path) => runHook({ ...stop, transcript_path: path }));
    if (answer.systemMessage) toast(answer.systemMessage, "info");
    return answer.decision === "block" ? { last, reason: answer.reason } : undefined;
  }

  async function afterTool({ sessionID, tool, args }) {
    const { data } = await client.session.get({ path: { id: sessionID } });
    const call = { tool_name: tool === "bash" ? "Bash" : tool, tool_input: { command: args?.command } };
    const info = { ...data, id: data.parentID ?? data.id };
    await runHook({ hook_event_name: "PostToolUse", ...about(info), ...call }, editCommand);
  }

  const examinations = new Set();
  let closing = false;

  async function endTurn(id) {
    const examination = examine(id);
    examinations.add(examination);
    const refuted = await examination.finally(() => examinations.delete(examination));
    if (refuted && !closing) await bounce(id, refuted.last, refuted.reason);
  }

  return {
    "chat.message": (input, output) => quietly(() => startTurn(input.sessionID, output)),
    "tool.execute.after": async (input) => {
      if (/^(?:edit|write|multiedit|patch|apply_patch|bash)$/.test(input.tool)) void quietly(() => afterTool(input));
    },
    event: (input) => quietly(() => input.event.type === "session.idle" && endTurn(input.event.properties.sessionID)),
    // "opencode run" leaves at the first idle event. It cannot be bounced, but its turn can still be recorded.
    dispose: () => {
      closing = true;
      return Promise.allSettled(examinations);
    },
  };
};
`;
