import { type HookError, readRecentErrors } from "@crossexamine/supervisor";
import { ok, type StatusLine, warning } from "./status.ts";

const recentDays = 7;
const dayMs = 86_400_000;

const describe = ({ at, event, cwd, message, remedy }: HookError): StatusLine =>
  warning({
    message: `${at.slice(0, 16).replace("T", " ")}Z, ${event} in ${cwd}: ${message}`,
    remedy: remedy ?? "If it happens again, please report it with the output of `cx doctor --json`.",
  });

/** The hook tells no agent of its faults, so this is where they come to light. */
export function checkHookErrors(): StatusLine[] {
  const recent = readRecentErrors(process.env).filter(({ at }) => Date.now() - Date.parse(at) < recentDays * dayMs);
  return recent.length > 0 ? recent.map(describe) : [ok(`None in the last ${recentDays} days.`)];
}
