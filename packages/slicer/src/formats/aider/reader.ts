import type { MessageEvent, Turn } from "../../model.ts";
import type { TurnWriter } from "../../writer.ts";
import { Notices } from "./notices.ts";

export const isSessionStart = (line: string): boolean => line.startsWith("# aider chat started at ");

const USER_LINE = /^####(?: |$)/;
const NOTICE_LINE = /^>(?: |$)/;
const FENCE = /^\s*```/;
const CHAT_COMMAND = /^\/(?:ask|code|architect|context)\s+(?=\S)/;
const RUN_COMMAND = /^(?:!|\/(?:run|test)\s+)(.+)/;

/** Reads one session of a chat history: the user's lines after `####`, Aider's after `>`, and the model's bare. */
export class AiderSession {
  readonly #writer: TurnWriter;
  readonly #cwd: string | undefined;
  readonly #notices: Notices;
  /** Who wrote the previous line. A blank line ends the user's text and Aider's, but not the model's. */
  #previous: "user" | "notice" | "reply" | "blank" = "blank";
  /** Aider ends its lines with two spaces, which tells them from the model's own headings and quotations. */
  #padded = false;
  #inFence = false;
  #typing: Pick<Turn, "prompt"> | undefined;
  #unanswered: string | undefined;
  #reply: MessageEvent | undefined;
  #blankLines = "";

  constructor(writer: TurnWriter, cwd: string | undefined) {
    this.#writer = writer;
    this.#cwd = cwd;
    this.#notices = new Notices(writer, cwd);
  }

  read(line: string): void {
    if (line.trim() === "") {
      this.#blankLines += "\n";
      this.#previous = "blank";
    } else if (USER_LINE.test(line) && this.#isAiders(line)) {
      this.#user(line.slice("#### ".length).trimEnd());
      this.#endReply("user");
    } else if (NOTICE_LINE.test(line) && this.#isAiders(line)) {
      this.#padded ||= line.endsWith("  ");
      this.#notices.read(line.slice("> ".length).trim());
      this.#endReply("notice");
    } else if (this.#previous !== "notice") {
      this.#replyLine(line);
    }
  }

  #isAiders(line: string): boolean {
    if (this.#previous === "notice" || this.#previous === "user") return true;
    if (!this.#padded) return !this.#inFence;
    return line.endsWith("  ") || (this.#reply === undefined && line.startsWith("#### /"));
  }

  #endReply(by: "user" | "notice"): void {
    this.#previous = by;
    this.#reply = undefined;
    this.#inFence = false;
  }

  #user(text: string): void {
    if (this.#previous === "user") {
      if (this.#typing) this.#typing.prompt += `\n${text}`;
      return;
    }
    this.#typing = undefined;
    const prompt = text.replace(CHAT_COMMAND, "");
    const command = RUN_COMMAND.exec(text)?.[1];
    // Aider writes the text of `/ask TEXT` a second time, without the command.
    const isEcho = prompt === this.#unanswered;
    this.#unanswered = prompt === text ? undefined : prompt;
    if (command) this.#writer.command(command, { cwd: this.#cwd });
    if (command || isEcho || prompt === "<blank>" || /^\/[a-z-]+(?:\s|$)/.test(prompt)) return;
    const { model, version: agentVersion } = this.#notices;
    this.#typing = this.#writer.prompt(prompt, { cwd: this.#cwd, model, agentVersion });
    this.#writer.answersFirst();
  }

  #replyLine(line: string): void {
    if (FENCE.test(line)) this.#inFence = !this.#inFence;
    if (this.#reply) this.#reply.text += `\n${this.#blankLines}${line}`;
    else this.#reply = this.#writer.message("assistant", line);
    this.#notices.reply = this.#reply;
    this.#blankLines = "";
    this.#unanswered = undefined;
    this.#previous = "reply";
  }
}
