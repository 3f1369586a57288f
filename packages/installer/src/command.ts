import type { AgentName, Launcher } from "./model.ts";

export const timeoutSeconds = { turnStart: 30, stop: 600 };

/** The quotes after a dollar sign keep agents that expand variables in their settings from seeing one. */
const quote = (word: string) => `'${word.replaceAll("'", String.raw`'\''`).replaceAll("$", () => "$''")}'`;
const quotedWord = String.raw`(?:'[^']*'|\\')+`;
const unquote = (word: string) => word.replace(/'([^']*)'|\\(')/g, "$1$2");

export const launcherWords = ({ node, script }: Launcher): string => `${quote(node)} ${quote(script)}`;

/** Reads back the `launcherWords` that follow `lead`. */
export function launcherAfter(lead: string, text: string): Launcher | undefined {
  const [, node, script] = new RegExp(`${lead} (${quotedWord}) (${quotedWord})`).exec(text) ?? [];
  return node && script ? { node: unquote(node), script: unquote(script) } : undefined;
}

/** Given Node and the script as arguments, leaves the way to start cx in "$@". */
export const fallBackToPath = '[ -x "$1" ] && [ -f "$2" ] || set -- cx';

const signature = "' crossexamine";

/**
 * Always exits 0, and prints only what a successful run printed: agents take other exit codes, and Gemini even
 * stderr, for an answer. Without a launcher it names no path of this machine.
 * It starts its own `sh` because some agents use the login shell, which may not be POSIX.
 */
export function hookCommand(agent: AgentName, launcher: Launcher | undefined): string {
  const run = `cx_answer=$("$@" hook --agent ${agent}) && printf %s "$cx_answer"`;
  // An agent whose payload goes unread gets a broken pipe.
  const script = `exec 2>/dev/null; ${fallBackToPath}; ${run} || cat >/dev/null; exit 0`;
  return `sh -c '${script}${signature}${launcher ? ` ${launcherWords(launcher)}` : ""}`;
}

export const isOurCommand = (command: unknown): command is string =>
  typeof command === "string" && command.includes(" hook --agent ") && command.includes(signature);

export const launcherOf = (command: string): Launcher | undefined => launcherAfter(signature, command);
