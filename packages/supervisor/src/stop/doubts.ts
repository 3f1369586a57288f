import type { Case, ReasonFor } from "@crossexamine/core";
import { ruling } from "@crossexamine/core/internal";

/** What only the hook knows about the moment of the stop. */
export interface Circumstances {
  hasTranscript: boolean;
  /** The kinds of the background tasks that still run. */
  running: string[];
  /** The id of the working tree after the examination. */
  tree: string | undefined;
}

const shellTask = /shell|bash|monitor/i;

function doubtAbout(
  { evidence }: Case,
  { hasTranscript, running, tree }: Circumstances,
): [ReasonFor<"warning">, string] | undefined {
  if (!hasTranscript) return ["no_transcript", "Without a transcript, nothing shows that this is the agent's doing."];
  // A server in the background cannot excuse a failed check, but any command may yet write a file or push.
  const aboutCheck = evidence.some(({ type, check }) => type === "run" || (type === "recorded" && check.kind));
  if (running.some((task) => !aboutCheck || !shellTask.test(task))) {
    return ["work_in_progress", "A background task is still at work."];
  }
  const moved = evidence.some((each) => each.type === "run" && each.role === "subject" && each.tree !== tree);
  return moved ? ["tree_changed", "The code changed while it was being checked."] : undefined;
}

/** Turns a refutation that the agent cannot fairly be held to into a warning. */
export function withDoubts(found: Case, circumstances: Circumstances): Case {
  const doubt = found.verdict === "refuted" ? doubtAbout(found, circumstances) : undefined;
  if (!doubt) return found;
  const [code, message] = doubt;
  return { ...found, ...ruling("warning", code, `${found.reason.message} ${message}`) };
}
