import { randomUUID } from "node:crypto";
import { appendFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { runProcess } from "@crossexamine/watchdog";
import { editedFile, type story } from "./samples/cart.ts";

const limits = { deadlineMs: 60_000, idleMs: 60_000, outputBytes: 1_000_000 };

export const runIn = (cwd: string, argv: string[]) =>
  runProcess({ argv, cwd, env: { PATH: process.env.PATH ?? "", HOME: join(cwd, "..") }, limits });

/** Plays one turn in `cwd`, and records it as Claude Code would. */
export async function playTurn(turn: (typeof story)[number], cwd: string, transcript: string): Promise<void> {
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
  const file = join(cwd, editedFile);
  await useTool("Write", { file_path: file, content: turn.cart }, async () => {
    writeFileSync(file, turn.cart);
    return { content: "Written.", is_error: false };
  });
  await useTool("Bash", { command: turn.command }, async () => {
    const { exitCode, output } = await runIn(cwd, ["sh", "-c", turn.command]);
    return { content: exitCode === 0 ? output : `Exit code ${exitCode}\n${output}`, is_error: exitCode !== 0 };
  });
  record("assistant", [{ type: "text", text: turn.answer }]);
}
