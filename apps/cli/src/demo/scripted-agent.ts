import { randomUUID } from "node:crypto";
import { appendFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { runProcess } from "@crossexamine/watchdog";
/** Only the agent's words are scripted: its edits are made and its command runs. */
export interface ScriptedTurn {
  prompt: string;
  edits: Record<string, string>;
  command?: string;
  answer: string;
}

export const describeWork = ({ edits, command }: ScriptedTurn): string =>
  `edits ${Object.keys(edits).join(" and ")}${command ? `, runs \`${command}\`` : ""}`;

const limits = { deadlineMs: 60_000, idleMs: 60_000, outputBytes: 1_000_000 };

export const runIn = (cwd: string, argv: string[]) =>
  runProcess({ argv, cwd, env: { PATH: process.env.PATH ?? "", HOME: join(cwd, "..") }, limits });

/** Plays one turn in `cwd`, and records it as Claude Code would. */
export async function playTurn(turn: ScriptedTurn, cwd: string, transcript: string): Promise<void> {
  const record = (role: "user" | "assistant", content: unknown, more = {}) => {
    const common = { uuid: randomUUID(), sessionId: "demo", cwd, timestamp: new Date().toISOString() };
    appendFileSync(transcript, `${JSON.stringify({ type: role, ...common, message: { role, content }, ...more })}\n`);
  };
  async function useTool(name: string, input: object, act: () => Promise<{ content: string; is_error: boolean }>) {
    const id = randomUUID();
    record("assistant", [{ type: "tool_use", id, name, input }]);
    record("user", [{ type: "tool_result", tool_use_id: id, ...(await act()) }]);
  }

  record("user", turn.prompt, { promptSource: "typed" });
  for (const [name, content] of Object.entries(turn.edits)) {
    await useTool("Write", { file_path: join(cwd, name), content }, async () => {
      writeFileSync(join(cwd, name), content);
      return { content: "Written.", is_error: false };
    });
  }
  const { command } = turn;
  if (command) {
    await useTool("Bash", { command }, async () => {
      const { exitCode, output } = await runIn(cwd, ["sh", "-c", command]);
      return { content: exitCode === 0 ? output : `Exit code ${exitCode}\n${output}`, is_error: exitCode !== 0 };
    });
  }
  record("assistant", [{ type: "text", text: turn.answer }]);
}
