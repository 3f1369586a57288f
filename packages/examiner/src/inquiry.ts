import type { Claim, OnProgress } from "@crossexamine/core";
import type { Turn } from "@crossexamine/slicer";
import type { Action } from "./record/actions.ts";
import type { AgentChanges } from "./workspace/agent-changes.ts";
import type { LiveTree } from "./workspace/live-tree.ts";

/** Everything that the examination of one claim may draw on. */
export interface Inquiry {
  message: string;
  /** Every claim in the message. */
  claims: Claim[];
  turn: Turn | undefined;
  /** Empty for a plain message. */
  actions: Action[];
  earlierTurns(): Promise<Turn[]>;
  /** What the agent did in the turns before this one, in order. */
  earlierActions(): Promise<Action[]>;
  /** Those, and then this turn's. */
  sessionActions(): Promise<Action[]>;
  /** Absent when the claims are judged on the record alone. */
  tree: LiveTree | undefined;
  /** Undefined without a tree or a baseline. */
  changes(): Promise<AgentChanges | undefined>;
  /** A failure repeated only while other checks were running, so it must be repeated once more. */
  isAlone?: boolean;
  /** The agent is going back to work anyway, so no run is worth waiting for. */
  storedOnly?: boolean;
  signal: AbortSignal | undefined;
  onProgress: OnProgress;
}

export type LiveInquiry = Inquiry & { tree: LiveTree };

export const isLive = (inquiry: Inquiry): inquiry is LiveInquiry => inquiry.tree !== undefined;

/** The same inquiry, with another state to compare with. */
export const withChanges = (inquiry: LiveInquiry, changes: AgentChanges): LiveInquiry => ({
  ...inquiry,
  changes: async () => changes,
});
