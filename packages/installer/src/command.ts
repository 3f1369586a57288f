import type { AgentName, Launch, Launcher } from "./model.ts";

export const timeoutSeconds = { turnStart: 30, edit: 30, stop: 600, wake: 3_600 };

/** What agents that have a status line show while the hook runs at the end of a turn. */
export const statusMessage = "Crossexamine is checking the changes";

/** The command for each way in which an agent calls the hook. */
export interface HookCommands {
  /** For the start and the end of a turn. */
  answer: string;
  /** After a tool call. It returns at once. */
  edit: string;
  /** Beside the end of a turn, in the background. It exits 2 with a bounce on stderr if a break is found late. */
  wake: string;
}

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

const cannotStart =
  "[crossexamine] Nothing is being checked, because cx cannot be started. Install it again, then run: cx init";

/** Copilot CLI shows only a progress line, and VS Code, which runs the same entry, only a system message. */
const cannotStartFor = (agent: AgentName) =>
  JSON.stringify({
    ...(agent === "copilot" && { type: "progress", message: cannotStart }),
    systemMessage: cannotStart,
  });

const wakeFlag = "--wake";
const signature = "' crossexamine";

/** It starts its own `sh` because some agents use the login shell, which may not be POSIX. */
function inShell(lines: string[], launch: Launch | undefined): string {
  const script = ["exec 3>&2 2>/dev/null", 'cx_told=$3; set -- "$1" "$2"', fallBackToPath, ...lines, "exit 0"].join(
    "; ",
  );
  return `sh -c '${script}${signature}${launch ? ` ${launcherWords(launch)} ${quote(launch.told)}` : ""}`;
}

/**
 * Agents take other exit codes than 0, and Gemini even stderr, for an answer. So `answer` prints only what a successful
 * run printed, or one notice that cx cannot be started. Without `launch` the commands name no path of this machine, and
 * are silent for those who lack cx.
 */
export function hookCommands(agent: AgentName, launch: Launch | undefined): HookCommands {
  const hook = `"$@" hook --agent ${agent}`;
  const answer = [
    `if cx_answer=$(${hook} 3>&-)`,
    'then printf %s "$cx_answer"',
    forgetTelling,
    // An agent whose payload goes unread gets a broken pipe.
    "else cat >/dev/null",
    ...(launch ? [tellOnce(`printf %s ${JSON.stringify(cannotStartFor(agent))}`)] : []),
    "fi",
  ];
  const edit = ["cx_payload=$(cat)", "exec >/dev/null 3>&-", `(printf %s "$cx_payload" | ${hook} &)`];
  const wake = [
    `cx_answer=$(${hook} ${wakeFlag} 3>&-) || { cat >/dev/null; exit 0; }`,
    '[ -z "$cx_answer" ] || { printf %s "$cx_answer" >&3; exit 2; }',
  ];
  return { answer: inShell(answer, launch), edit: inShell(edit, launch), wake: inShell(wake, launch) };
}

/** Tells the two commands that one event may have apart. */
export const wakes = (command: string): boolean => command.includes(` ${wakeFlag} `);

export const hearsOfEdits = (settings: string): boolean => settings.includes("cx_payload=");

export const isOurCommand = (command: unknown): command is string =>
  typeof command === "string" && command.includes(" hook --agent ") && command.includes(signature);

export const launcherOf = (command: string): Launcher | undefined => launcherAfter(signature, command);
