import { fallBackToPath, forgetTelling, launcherAfter, launcherWords, quote, tellOnce } from "../command.ts";
import type { Launch, Launcher } from "../model.ts";

const begin = '# Crossexamine\'s commit gate: begin. "cx uninstall" removes it.';
const end = "# Crossexamine's commit gate: end.";
const anyGate = /^# Crossexamine's commit gate: begin[\s\S]*?^# Crossexamine's commit gate: end\.\r?(?:\n|$)/m;

const cannotStart =
  "Commits are not being checked, because cx cannot be started. Install it again, then run: cx init --git";

/** The subshell leaves the arguments, variables and options of the script around it as they were. */
export function gateBlock(launch: Launch | undefined): string {
  const locate = launch ? `set -- ${launcherWords(launch)}\n  ${fallBackToPath}` : "set -- cx";
  return `${begin}
(
  set +e
  message_file=$1
  cx_told=${quote(launch?.told ?? "")}
  ${locate}
  command -v "$1" >/dev/null && "$@" hook --commit-msg "$message_file"
  cx_status=$?
  # A broken installation exits 1 too, and must not stop commits.
  if [ $cx_status -eq 0 ] || "$@" --version >/dev/null 2>&1; then
    ${forgetTelling}
    [ $cx_status -ne 1 ] || exit 1${launch ? `\n  else\n    ${tellOnce(`echo "${cannotStart}" >&2`)}` : ""}
  fi
  exit 0
) || exit 1
${end}
`;
}

export const gateIn = (script: string): string | undefined => anyGate.exec(script)?.[0];
export const gateLauncher = (gate: string): Launcher | undefined => launcherAfter("set --", gate);
export const replaceGate = (script: string, block: string): string => script.replace(anyGate, () => block);

/** A hook with nothing but this around its gate is ours to remove. */
export const ownHeader = '#!/bin/sh\n# Created by "cx init --git".\n';

/** The end of our hook when it stands in for another, which was moved to `name` in the same folder. */
export const handOverTo = (name: string): string =>
  `previous_hook="$(dirname -- "$0")/${name}"\n[ ! -x "$previous_hook" ] || exec "$previous_hook" "$@"\n`;

const shellShebang = /^#![ \t]*(?:\S*\/env[ \t]+(?:-S[ \t]+)?)?(?:\S*\/)?(?:ba|da|k|z)?sh(?:[ \t][^\r\n]*)?\n/;
/** Husky 8 runs the script a second time from this line, and never returns from it. */
const huskyPreamble = /^(?:\.|source) .*husky\.sh"?\r?\n/m;

/** Git hands a script with no `#!` line to sh. */
export const isShellScript = (script: string): boolean => !script.startsWith("#!") || shellShebang.test(script);

/** The gate goes first, since the script may end in `exec` or `exit`. */
export function insertGate(script: string, block: string): string {
  const opening = huskyPreamble.exec(script) ?? /^#!.*\r?\n/.exec(script);
  const position = opening ? opening.index + opening[0].length : 0;
  return script.slice(0, position) + block + script.slice(position);
}
