import type { Output } from "../../contract/output.ts";

export const endings: Output = {
  // Unless it is muted, pnpm ends with an error of its own, whichever package of a workspace failed.
  endedWell(argv, output) {
    const isMuted = argv.some((word) => /^(-s$|--(silent|reporter|loglevel|no-bail))/.test(word));
    return argv[0] === "pnpm" && !isMuted && !/ELIFECYCLE|ERR_PNPM_/.test(output);
  },
  mayHaveRunNothing: (argv, output) => argv.includes("--if-present") && output.trim() === "",
};
