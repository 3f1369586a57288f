import type { CommandEvent, EditEvent, FileChange, MessageEvent } from "../../model.ts";
import type { TurnWriter } from "../../writer.ts";
import { shellQuote } from "../shared.ts";

import { replacementsIn, usageIn } from "./extras.ts";

const VERSION = /^Aider v(\S+)/;
const SPENT = /^(?:Tokens|Cost): /;
const MODEL = /^(?:Main model|Models?): (\S+)/;
const APPLIED = /^Applied edit to (.+)$/;
const UNMATCHED = /^## SearchReplaceNoExactMatch: .* lines in (.+)$/;
const COMMIT = /^Commit [\da-f]{7,40} (.+)$/;
const RUNNING = /^Running (.+)$/;
const CREATION_AGREED = /^Create new file\?.*: y/;
const WORTH_KEEPING = /^(?:Attempt to fix (?:test|lint) errors\?|Removed: [\da-f]{7})/;

/** Turns what Aider says it did into events. It records neither the output nor the exit code of what it runs. */
export class Notices {
  model: string | undefined;
  version: string | undefined;
  /** The model's latest reply, which holds the edits that Aider goes on to apply. */
  reply: MessageEvent | undefined;
  readonly #writer: TurnWriter;
  readonly #cwd: string | undefined;
  readonly #created = new Set<string>();
  #previous = "";

  constructor(writer: TurnWriter, cwd: string | undefined) {
    this.#writer = writer;
    this.#cwd = cwd;
  }

  read(text: string): void {
    this.model = MODEL.exec(text)?.[1] ?? this.model;
    this.version ??= VERSION.exec(text)?.[1];
    if (this.#writer.wants("usage") && SPENT.test(text)) this.#writer.usage({ model: this.model, ...usageIn(text) });
    // The file's name stands on the line before the question.
    if (CREATION_AGREED.test(text)) this.#created.add(this.#previous);
    if (WORTH_KEEPING.test(text)) this.#writer.message("system", text);
    if (text === "^C KeyboardInterrupt") this.#writer.interrupt();
    this.#readEdit(text);
    this.#readCommand(text);
    this.#previous = text;
  }

  #readEdit(text: string): void {
    const applied = APPLIED.exec(text)?.[1];
    const path = applied ?? UNMATCHED.exec(text)?.[1];
    if (!path) return;
    // Aider creates a file that the user added to the chat without asking, so it may not have existed.
    const file: FileChange = { path, change: this.#created.delete(path) ? "create" : "write" };
    if (this.#writer.wants("contents")) {
      this.#writer.contents(file, { replacements: replacementsIn(this.reply?.text ?? "", path) });
    }
    this.#report(text, { type: "edit", files: [file], status: applied ? "applied" : "failed" });
  }

  #readCommand(text: string): void {
    const cwd = this.#cwd;
    const subject = COMMIT.exec(text)?.[1];
    const command = RUNNING.exec(text)?.[1];
    if (command) this.#writer.command(command, { cwd });
    if (!subject) return;
    const commit = `git commit -m ${shellQuote(subject)}`;
    this.#report(text, { type: "command", command: commit, cwd, output: text, exitCode: 0 });
  }

  #report(text: string, done: Omit<EditEvent, "position"> | Omit<CommandEvent, "position">): void {
    const notice = this.#writer.message("system", text);
    if (notice) notice.reports = { ...done, position: notice.position };
  }
}
