import type { AgentName, Launch, Launcher } from "./model.ts";

export const timeoutSeconds = { turnStart: 30, stop: 600 };

/** The quotes after a dollar sign keep agents that expand variables in their settings from seeing one. */
export const quote = (word: string) => `'${word.replaceAll("'", String.raw`'\''`).replaceAll("$", () => "$''")}'`;
const quotedWord = String.raw`(?:'[^']*'|\\')+`;
const unquote = (word: string) => word.replace(/'([^']*)'|\\(')/g, "$1$2");

export const launcherWords = ({ node, script }: Launcher): string => `${quote(node)} ${quote(script)}`;

/** Reads back the `launcherWords` that follow `lead`. */
export function launcherAfter(lead: string, text: string): Launcher | undefined {
  const [, node, script] = new RegExp(`${lead} (${quotedWord}) (${quotedWord})`).exec(text) ?? [];
  return node && script ? { node: unquote(node), script: unquote(script) } : undefined;
}

const fallBackToNode = '[ -x "$1" ] || set -- node "$2"';

/** Given Node and the script as arguments, leaves the way to start cx in "$@". PATH stands in for whichever is gone. */
export const fallBackToPath = `${fallBackToNode}; command -v "$1" >/dev/null && [ -f "$2" ] || set -- cx`;

/** An entry of an earlier release does not look for Node on PATH. */
export const findsNodeOnPath = (entry: string): boolean => entry.includes(fallBackToNode);

/** Runs `command` unless it has run since cx last started. The folder named by `$cx_told` exists for that long. */
export const tellOnce = (command: string): string => `[ -d "$cx_told" ] || { mkdir -p "$cx_told" && ${command}; }`;
export const forgetTelling = '[ ! -d "$cx_told" ] || rmdir "$cx_told"';

const cannotStart = JSON.stringify({
  systemMessage:
    "[crossexamine] Nothing is being checked, because cx cannot be started. Install it again, then run: cx init",
});

const signature = "' crossexamine";

/**
 * Always exits 0, and prints only what a successful run printed, or one notice that cx cannot be started: agents take
 * other exit codes, and Gemini even stderr, for an answer. Without `launch` it names no path of this machine, and is
 * silent for those who lack cx.
 * It starts its own `sh` because some agents use the login shell, which may not be POSIX.
 */
export function hookCommand(agent: AgentName, launch: Launch | undefined): string {
  const script = [
    "exec 2>/dev/null",
    'cx_told=$3; set -- "$1" "$2"',
    fallBackToPath,
    `if cx_answer=$("$@" hook --agent ${agent})`,
    'then printf %s "$cx_answer"',
    forgetTelling,
    // An agent whose payload goes unread gets a broken pipe.
    "else cat >/dev/null",
    ...(launch ? [tellOnce(`printf %s ${JSON.stringify(cannotStart)}`)] : []),
    "fi",
    "exit 0",
  ].join("; ");
  return `sh -c '${script}${signature}${launch ? ` ${launcherWords(launch)} ${quote(launch.told)}` : ""}`;
}

export const isOurCommand = (command: unknown): command is string =>
  typeof command === "string" && command.includes(" hook --agent ") && command.includes(signature);

export const launcherOf = (command: string): Launcher | undefined => launcherAfter(signature, command);
