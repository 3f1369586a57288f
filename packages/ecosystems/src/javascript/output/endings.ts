import type { Output } from "../../contract/output.ts";
import { matches, plainLines } from "../../output/lines.ts";
import { turboClosing } from "./tasks.ts";

const muting = /^(-s$|--(silent|reporter|loglevel|no-bail))/;
const failureNotice = /ELIFECYCLE|ERR_PNPM_|^Exit status \d|^error: .*(?:exited with|terminated by)|run failed/m;

function endedWell(argv: readonly string[], output: string): boolean {
  const [program = "", first] = argv;
  const lines = plainLines(output);
  if (failureNotice.test(lines.join("\n"))) return false;
  const closings = [...matches(lines, turboClosing)];
  if (closings.length > 0 && (/^(?:npm|pnpm|yarn|bun)$/.test(program) || argv.includes("turbo")))
    return closings.every(([, successful, total]) => successful === total);
  // Unless they are muted, these end with an error of their own, whichever package of a workspace failed.
  const addsError = program === "pnpm" || (program === "bun" && first === "run" && !argv.includes("--filter"));
  return addsError && !argv.some((word) => muting.test(word));
}

function mayFailUnseen(tool: string, lines: readonly string[], kept: string): boolean {
  const indexOf = (pattern: RegExp) => lines.findIndex((line) => pattern.test(line));
  // A suite whose hook threw is in none of TAP's counts. The other reporter lists it below them.
  if (tool === "node:test")
    return kept !== "start" && indexOf(/^# pass /) >= 0 && indexOf(/^# suites 0$/) < 0 && indexOf(/^TAP version/) < 0;
  // Jest reports a missed threshold just above its summary, and Vitest on its very last line.
  if (tool === "jest") return kept !== "start" && !lines.slice(0, indexOf(/^Test Suites:/)).some(Boolean);
  return tool === "vitest" && kept === "start" && indexOf(/^ +Coverage enabled/) >= 0;
}

/** npm and pnpm print a task's name and then its script. Yarn and Bun print only the script. */
function echoedScripts(lines: readonly string[]) {
  const afterHeading = [...matches(lines, /^> (.+)$/)].filter(([at]) => lines[at - 1]?.startsWith("> "));
  return [
    ...afterHeading.map(([at, script = ""]) => ({ script, at: [at - 1, at] })),
    ...[...matches(lines, /^\$ (.+)$/)].map(([at, script = ""]) => ({ script, at: [at] })),
  ];
}

export const endings: Output = {
  endedWell,
  mayFailUnseen,
  echoedScripts,
  mayHaveRunNothing: (argv, output) => argv.includes("--if-present") && output.trim() === "",
  allReplayed: />>> FULL TURBO$/,
  rewroteNothing: /^Checked \d+ files? in \S+ No fixes applied\.$/,
};
