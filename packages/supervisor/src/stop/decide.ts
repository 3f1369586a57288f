import type { Case } from "@crossexamine/core";
import { renderBounce, renderNotice } from "@crossexamine/report";
import { withoutEchoes } from "@crossexamine/report/internal";
import type { HookMode } from "@crossexamine/settings";
import type { BounceGuard } from "@crossexamine/watchdog";
import type { Decision } from "../event.ts";

/** What the rules, or a second seat, found at a stop. The Cases are stored, and their secrets are masked. */
export interface Examination {
  cases: Case[];
  notices: string[];
  /** The state of the code afterwards, if that is known. */
  tree?: string;
}

type GuardReply = ReturnType<BounceGuard["requestBounce"]>;

const whyLetGo = {
  capped: "The agent was sent back twice, and is now let go.",
  repeated: "The agent was already sent back with this evidence, and is now let go.",
};

const withVerdict = (wanted: Case["verdict"], cases: Case[]) => cases.filter(({ verdict }) => verdict === wanted);

/** The Cases for which the agent should be sent back, provided that the guard allows it. */
export const casesToBounce = ({ cases }: Examination, mode: HookMode): Case[] =>
  mode === "bounce" ? withVerdict("refuted", cases) : [];

/** Decides who is told what. `reply` is the guard's, and is undefined if no bounce was requested. */
export function decideStop({ cases, notices }: Examination, reply: GuardReply | undefined): Decision {
  if (reply !== "bounce") return { notice: renderNotice(cases, reply ? [whyLetGo[reply], ...notices] : notices) };
  const refuted = withVerdict("refuted", cases);
  const objections = withoutEchoes([...refuted, ...withVerdict("warning", cases)]);
  return { bounce: renderBounce(refuted), notice: renderNotice(withVerdict("warning", objections), notices) };
}
