import { secretValues } from "@crossexamine/core";
import type { RerunRequest } from "@crossexamine/prover";
import type { Settings } from "@crossexamine/settings";
import { chooseSandbox } from "@crossexamine/verifier";
import { warn } from "../io/print.ts";
import { showProgress } from "../io/progress.ts";

export function rerunSettings(
  settings: Settings,
  timeoutSeconds = settings.timeoutSeconds,
  stateDir?: string,
): Omit<RerunRequest, "states" | "foreign"> {
  const { allowNetwork, passEnv, sandbox: preference, container } = settings;
  return {
    deadlineMs: timeoutSeconds * 1000,
    allowNetwork,
    passEnv,
    knownSecrets: secretValues(process.env),
    onProgress: showProgress,
    async openSandbox({ allowCopy }) {
      const choice = await chooseSandbox({ preference, allowCopy, stateDir, containerImage: container.image });
      if (choice.available && choice.sandbox.isolation === "copy") {
        warn(`Checks run in a copy, without isolation. ${choice.fallbackReason ?? ""}`);
      }
      return choice;
    },
  };
}
