import { openSync } from "node:fs";
import { createInterface } from "node:readline";
import { ReadStream } from "node:tty";
import type { Council } from "@crossexamine/council";
import { neutralise } from "@crossexamine/report";

/** The terminal itself, since stdin may have carried the question. */
function openTerminal(): ReadStream | undefined {
  try {
    return process.stderr.isTTY ? new ReadStream(openSync("/dev/tty", "r")) : undefined;
  } catch {
    return undefined;
  }
}

/** The result is undefined if there is nobody to ask. Ctrl-C and Ctrl-D count as no. */
export async function askUser(prompt: string): Promise<string | undefined> {
  const input = openTerminal();
  if (!input) return undefined;
  const lines = createInterface({ input, output: process.stderr });
  const reply = await new Promise<string>((resolve) =>
    lines.once("close", () => resolve("n")).question(prompt, resolve),
  );
  lines.close();
  input.destroy();
  return reply.trim();
}

export const saysYes = (reply: string | undefined): boolean => /^y(?:es)?$/i.test(reply ?? "");

/** The framing once the user accepts it. Undefined if they decline, or the chairman fails to correct it. */
export async function approveFraming(council: Council, framing: string): Promise<string | undefined> {
  const { pair } = council.panel;
  const shown = neutralise(framing).replace(/^/gm, "  ");
  if (process.stderr.isTTY) process.stderr.write(`${pair[0].name} and ${pair[1].name} will be asked:\n\n${shown}\n\n`);
  const reply = await askUser("Go ahead? [Y/n, or say what to change] ");
  if (!reply || saysYes(reply)) return framing;
  if (/^no?$/i.test(reply)) return undefined;
  const corrected = await council.frame({ framing, remark: reply });
  return corrected && approveFraming(council, corrected);
}
