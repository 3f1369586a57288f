import { objects, string } from "../../json.ts";
import type { CommandEvent } from "../../model.ts";
import { stop } from "../shared.ts";

const CUT_NOTICE = /^Output too large\.[^\n]*\n+/;
const UNTRUSTED_WRAPPER = /^<untrusted_context>\n|\n<\/untrusted_context>\s*$/g;
const OUTPUT_LABEL = /^(?:Command: [\s\S]*?\nDirectory: [^\n]*\n)?Output: /;
const BACKGROUND_NOTICE = /^Command (?:moved to|is running in) background/;
const CANCEL_NOTICE = /^Command was (?:automatically )?cancelled[^\n]*\n?/;

/** What the user saw: the program's output alone, as text or as rows of terminal cells. */
function displayed(display: unknown): string {
  if (!Array.isArray(display)) return string(display) ?? "";
  const cellsOf = (row: unknown) => objects(row).map((cell) => string(cell.text) ?? "");
  return display.map((row) => cellsOf(row).join("").trimEnd()).join("\n");
}

const lastLine = (text: string) => text.trimEnd().split("\n").at(-1);

/**
 * The footer has a line for each of these that applies, so a program's own last line can look like one of them.
 * It is the program's if the user saw it, unless it is there twice.
 */
function splitFooter(body: string, display: string) {
  const lines = body.split("\n");
  const printed = OUTPUT_LABEL.test(display) ? undefined : lastLine(display);
  const take = (label: string) => {
    const line = lines.at(-1);
    if (lines.length < 2 || !line?.startsWith(`${label}: `)) return undefined;
    if (line === printed && lastLine(lines.slice(0, -1).join("\n")) !== printed) return undefined;
    return lines.pop()?.slice(label.length + 2);
  };
  const group = take("Process Group PGID");
  take("Background PIDs");
  const signal = take("Signal");
  const exit = take("Exit Code");
  if (lines.at(-1) === "Error: (none)") lines.pop();
  return { output: lines.join("\n"), group, signal, exit };
}

export function settleCommand(command: CommandEvent, response: string, display: unknown): void {
  if (CUT_NOTICE.test(response)) command.truncated = true;
  const text = response.replace(CUT_NOTICE, "").replace(UNTRUSTED_WRAPPER, "");
  const label = OUTPUT_LABEL.exec(text);
  if (BACKGROUND_NOTICE.test(text)) {
    command.background = true;
  } else if (label) {
    const { output, group, signal = "0", exit } = splitFooter(text.slice(label[0].length), displayed(display));
    command.output = output === "(empty)" ? "" : output;
    // Newer versions leave out an exit code of 0, so a whole footer without one implies it.
    const code = exit ?? (group === undefined ? "" : "0");
    if (/^\d{1,15}$/.test(code)) command.exitCode = Number(code);
    if (signal !== "0" && signal !== "(none)") stop(command);
  } else {
    command.output = text.replace(CANCEL_NOTICE, "");
    if (CANCEL_NOTICE.test(text)) stop(command);
  }
}
