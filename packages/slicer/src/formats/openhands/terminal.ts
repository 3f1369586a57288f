import { type Fields, fields, integer, string, textOf } from "../../json.ts";
import type { CommandEvent } from "../../model.ts";
import { stop } from "../shared.ts";

const STILL_RUNNING = -1;
const CUT_NOTE = /\[Previous command outputs are truncated|\[\.\.\. Observation truncated due to length/;

/** The agent's one shell. It keeps its folder, and a command that outlasts its call goes on running in it. */
export class Terminal {
  #folder: string | undefined;
  #running: CommandEvent | undefined;

  constructor(folder: string | undefined) {
    this.#folder = folder;
  }

  settle(command: CommandEvent, observation: Fields): void {
    command.cwd = this.#folder;
    // The shell refuses a command while another is running.
    const refused = string(fields(observation.metadata).suffix)?.includes("is NOT executed");
    if (observation.is_error === true || refused) {
      command.output = textOf(observation.content);
      stop(command);
    } else this.#apply(command, observation);
  }

  /** Takes the answer to keys that were sent to the running command, or to a wait for more of its output. */
  poll(keys: unknown, observation: Fields): void {
    const command = this.#running;
    if (!command) return;
    this.#apply(command, observation);
    if (keys === "C-c") stop(command);
  }

  #apply(command: CommandEvent, { content, exit_code, metadata }: Fields): void {
    const { exit_code: noted, working_dir, prefix } = fields(metadata);
    const code = integer(exit_code ?? noted);
    command.output = [command.output, textOf(content)].filter(Boolean).join("\n");
    if (CUT_NOTE.test(`${string(prefix)}${command.output}`)) command.truncated = true;
    if (code === STILL_RUNNING) command.background = true;
    else if (!command.stopped) command.exitCode = code ?? null;
    this.#running = code === STILL_RUNNING ? command : undefined;
    this.#folder = string(working_dir) ?? this.#folder;
  }
}
