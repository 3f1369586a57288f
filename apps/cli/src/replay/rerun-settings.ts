import type { Case } from "@crossexamine/core";
import type { RerunRequest } from "@crossexamine/prover";
import type { Settings } from "@crossexamine/settings";
import { runLimits, sandboxFor } from "@crossexamine/supervisor/trust";
import type { Repository } from "@crossexamine/verifier";
import { warn } from "../io/print.ts";
import { progressOn } from "../io/progress.ts";
import { onFallback } from "../sandbox.ts";

export function rerunSettings(
  { claim }: Case,
  settings: Settings,
  timeoutSeconds = settings.timeoutSeconds,
  repository?: Repository,
): Omit<RerunRequest, "states" | "foreign"> {
  return {
    ...runLimits({ ...settings, timeoutSeconds }),

    onProgress: progressOn(claim.kind),
    openSandbox({ allowCopy }) {
      // The code may be a stranger's, so even the user's own choice is worth a reminder.
      if (settings.sandbox === "copy") warn("Checks run in a copy, without isolation.");
      return sandboxFor(settings, { chosenBy: allowCopy ? "user" : "stranger", repository, onFallback });
    },
  };
}
