import type { HookCommands } from "../command.ts";
import { callingSource } from "./module.ts";

/** The module that pi loads. */
export const extensionSource = (
  commands: HookCommands,
): string => String.raw`// Written by "cx init" and removed by "cx uninstall". Edits are overwritten.
// pi has no command hooks, so this extension hands its events to Crossexamine's.
import { spawn } from "node:child_process";

${callingSource(commands)}

const about = ({ cwd, sessionManager }) => ({
  session_id: sessionManager.getSessionId(),
  transcript_path: sessionManager.getSessionFile(),
  cwd,
});

async function ask(payload, ctx) {
  const answer = await runHook({ ...payload, ...about(ctx) });
  if (answer.systemMessage && ctx.hasUI) ctx.ui.notify(answer.systemMessage, "info");
  else if (answer.systemMessage) process.stderr.write(answer.systemMessage + "\n");
  return answer;
}

async function startTurn({ prompt }, ctx) {
  const answer = await ask({ hook_event_name: "UserPromptSubmit", prompt }, ctx);
  const content = answer.hookSpecificOutput?.additionalContext;
  return content ? { message: { customType: "crossexamine-context", content, display: false } } : undefined;
}

async function endTurn(event, ctx) {
  // If another extension sends the agent back, the turn is not over.
  if (event.continue || event.outcome !== "completed") return undefined;
  const reply = ctx.sessionManager.getBranch().findLast(({ message }) => message?.role === "assistant");
  const stop = { hook_event_name: "Stop", last_assistant_message: textOf(reply?.message.content ?? []) };
  const { decision, reason } = await ask(stop, ctx);
  if (decision !== "block") return undefined;
  const bounce = { type: "custom_message", customType: "crossexamine", content: reason, display: true };
  return { entries: [...event.entries, bounce], continue: true };
}

function afterTool({ toolName, input }, ctx) {
  const call = { tool_name: toolName, tool_input: { command: input?.command } };
  return runHook({ hook_event_name: "PostToolUse", ...call, ...about(ctx) }, editCommand);
}

export default function crossexamine(pi) {
  pi.on("before_agent_start", (event, ctx) => quietly(() => startTurn(event, ctx)));
  pi.on("tool_result", (event, ctx) => {
    if (!/^(?:read|grep|find|ls)$/.test(event.toolName)) void quietly(() => afterTool(event, ctx));
  });
  pi.on("agent_before_settle", (event, ctx) => quietly(() => endTurn(event, ctx)));
}
`;
