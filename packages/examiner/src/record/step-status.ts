import type { Step } from "@crossexamine/ecosystems";
import { isAbnormalExit } from "@crossexamine/verifier/internal";
import type { Shell } from "./actions.ts";

const neverFail = new Set(["echo", "printf", "export", "set", "true", "pwd", "cd", "tail", "tee"]);

function echoedStatus({ before, after }: NonNullable<Step["statusEcho"]>, output: string): number | undefined {
  const lines = output.trimEnd().split("\n");
  // A bare `echo $?` is told from other output only by being last.
  const candidates = (before + after).trim() === "" ? lines.slice(-1) : lines;
  const statuses = candidates
    .map((line) => line.trimEnd())
    .filter((line) => line.startsWith(before) && line.endsWith(after))
    .map((line) => line.slice(before.length, line.length - after.length))
    .filter((text) => /^\d{1,3}$/.test(text));
  return statuses.length === 1 ? Number(statuses[0]) : undefined;
}

/** The exit code of one step, where the record shows it and not merely that of the whole command line. */
export function statusOf({ event, step, line }: Shell): number | undefined {
  if (event.stopped) return undefined;
  const { statusEcho } = step;
  const lineStatus = step.mask ? undefined : (event.exitCode ?? undefined);
  const status = statusEcho ? echoedStatus(statusEcho, event.output) : lineStatus;
  if (status === undefined || status === 0) return status;
  if (isAbnormalExit(status) || /\bcd:.{0,500}no such file/i.test(event.output)) return undefined;

  const sharesStatus = (other: Step) => (statusEcho ? other.statusEcho?.before === statusEcho.before : !other.mask);
  const suspects = line.filter((other) => sharesStatus(other) && !neverFail.has(other.argv[0] ?? ""));
  return suspects.length === 1 ? status : undefined;
}
