import type { Decision, EditEvent, StartEvent, StopEvent } from "../event.ts";
import type { Fields } from "../json.ts";

/**
 * What one record of a transcript shows. A `change` is anything that may have written to a file. A `request` is the
 * user's prompt if it follows a reply or a prompt, and otherwise a subagent's task.
 */
export type Sign = { kind: "prompt" | "request" | "reply" | "command"; text: string } | { kind: "change" };

/** All that a hook knows of one coding agent: how it calls, and how it wants to be answered. */
export interface AgentAdapter {
  /** The agent's name for `cx init --agent` and `cx hook --agent`. */
  name: string;
  /** The name of its transcript format, which is also its name in a Case's origin. */
  format: string;
  /** Whether the agent shows a decision's notice to the user. */
  showsNotices: boolean;
  /** What the agent drops from the answer at the start of a turn. Late results then wait for its next stop. */
  ignoresAtStart?: readonly ("notice" | "context")[];
  /** Whether the payload is this agent's own, whichever agent the caller named. */
  recognises?(payload: Fields): boolean;
  /** Some of its payloads cannot be told from Claude Code's, so they count as its own if the caller names it. */
  copiesClaude?: boolean;
  /** Returns undefined for any event but an edit, or the start or end of the main agent's turn. A malformed payload throws. */
  read(payload: Fields): StartEvent | EditEvent | StopEvent | undefined;
  /**
   * For an agent whose payload lacks the final message, this reads it from the end of the transcript. It resolves to
   * undefined if it cannot tell.
   */
  findFinalMessage?(stop: StopEvent & { transcript: string }): Promise<string | undefined>;
  /**
   * Reads one record of the agent's transcript, and returns nothing for another agent's. In doubt it must see a change,
   * and no prompt. Without this, every stop of the agent is examined in full.
   */
  signsIn?(record: Fields): Sign[];
  /** The JSON for stdout, or several lines of it. Fields that are undefined are left out, and so is an empty line. */
  answer(decision: Decision, event: StartEvent | StopEvent): Fields | Fields[];
}
