import type { Case, ReasonFor } from "@crossexamine/core";
import { ruling } from "@crossexamine/core";

/** What only the hook knows about the moment of the stop. */
export interface Circumstances {
  hasTranscript: boolean;
  /** The hook took a snapshot when the turn began. */
  sawStart: boolean;
  /** The kinds of the background tasks that still run. */
  running: string[];
  /** The id of the working tree after the examination. */
  tree: string | undefined;
}

const shellTask = /shell|bash|monitor/i;

function doubtAbout(
  { evidence, work }: Case,
  { hasTranscript, sawStart, running, tree }: Circumstances,
): [ReasonFor<"warning">, string] | undefined {
  if (!hasTranscript) return ["no_transcript", "Without a transcript, nothing shows that this is the agent's doing."];
  if (work && !sawStart) return ["no_turn_start", "The turn's start was not seen, so earlier work may be the cause."];
  // A server in the background cannot excuse a failed check, but any command may yet write a file or push.
  const aboutCheck = evidence.some(({ type, check }) => type === "run" || (type === "recorded" && check.kind));
  if (running.some((task) => !aboutCheck || !shellTask.test(task))) {
    return ["work_in_progress", "A background task is still at work."];
  }
  const examined = work
    ? [work]
    : evidence.filter((each) => each.type === "run").filter(({ role }) => role === "subject");
  const moved = examined.some((each) => each.tree !== tree);
  return moved ? ["tree_changed", "The code changed while it was being checked."] : undefined;
}

/** Turns a refutation that the agent cannot fairly be held to into a warning. */
export function withDoubts(found: Case, circumstances: Circumstances): Case {
  const doubt = found.verdict === "refuted" ? doubtAbout(found, circumstances) : undefined;
  if (!doubt) return found;
  const [code, message] = doubt;
  return { ...found, ...ruling("warning", code, `${found.reason.message} ${message}`) };
}
