import { stripVTControlCharacters } from "node:util";
import { type Fields, fields, integer, string } from "../../json.ts";
import type { CommandEvent } from "../../model.ts";
import type { TurnWriter } from "../../writer.ts";
import { changeOf, stop } from "../shared.ts";

/** The answers to a confirmation that keep a tool from running: denied and skipped. */
const REFUSALS: unknown[] = [0, 5];

/** The command that a part of a reply showed in a terminal, if it showed one. */
export function commandOf({ toolSpecificData }: Fields): string | undefined {
  const { kind, commandLine, command } = fields(toolSpecificData);
  return kind === "terminal" ? string(fields(commandLine).original ?? command) : undefined;
}

/** Where the user rewrote a command before it ran, the result is that of the user's command. */
export function settleFromPart(
  command: CommandEvent,
  { toolSpecificData, isConfirmed }: Fields,
  writer: TurnWriter,
): void {
  const { commandLine, terminalCommandState, terminalCommandOutput, isBackground } = fields(toolSpecificData);
  const { exitCode, duration } = fields(terminalCommandState);
  const { text, truncated } = fields(terminalCommandOutput);
  command.command = string(fields(commandLine).userEdited) ?? command.command;
  command.exitCode = integer(exitCode) ?? null;
  if (typeof text === "string") command.output = stripVTControlCharacters(text).replaceAll("\r\n", "\n");
  if (truncated === true) command.truncated = true;
  if (isBackground === true) command.background = true;
  if (isConfirmed === false || REFUSALS.includes(fields(isConfirmed).type)) stop(command);
  writer.took(command, duration);
}

const pathOf = (uri: unknown) => string(fields(uri).fsPath ?? fields(uri).path);

/** Writes a reply from what the user was shown, which names a tool but not its arguments. */
export function writeParts(parts: Fields[], writer: TurnWriter): void {
  let text = "";
  const say = () => {
    // The code block that shows an edit is left empty.
    writer.message("assistant", text.replaceAll("\n```\n", ""));
    text = "";
  };
  for (const part of parts) {
    const command = commandOf(part);
    if (part.kind === undefined) text += string(part.value) ?? "";
    else if (part.kind === "inlineReference") text += string(part.name) ?? pathOf(part.inlineReference) ?? "";
    else if (part.kind === "textEditGroup" || part.kind === "notebookEditGroup") {
      say();
      writer.edit(changeOf(pathOf(part.uri), "write")).status = "applied";
    } else if (part.kind === "toolInvocationSerialized") {
      say();
      if (command === undefined) writer.tool(string(part.toolId) ?? "", undefined);
      else settleFromPart(writer.command(command), part, writer);
    }
  }
  say();
}
