import type { Settings } from "@crossexamine/settings";
import { type Sandbox, tryToolchains } from "@crossexamine/verifier";
import { probeHookSandbox, withoutSandbox } from "../install/advice.ts";
import { ok, problem, type StatusLine, warning } from "./status.ts";

async function checkToolchains(sandbox: Sandbox): Promise<StatusLine[]> {
  // A container's tools are the image's, and this machine's say nothing about them.
  const faults = sandbox.isolation === "container" ? [] : await tryToolchains(sandbox);
  if (faults.length === 0) return [ok(`${sandbox.isolation} works.`)];
  const remedy = "A check that needs this cannot be verified. Please report it, and name a container image meanwhile.";
  return faults.map(({ what, output }) =>
    warning({ message: `In ${sandbox.isolation}, a check cannot ${what}: ${output}`, remedy }),
  );
}

export async function checkSandbox(settings: Settings): Promise<StatusLine[]> {
  const choice = await probeHookSandbox(settings);
  if (!choice.available) return [(settings.sandbox === "auto" ? warning : problem)(withoutSandbox(choice))];
  if (choice.sandbox.isolation !== "copy") return checkToolchains(choice.sandbox);
  const message = 'Checks run without isolation, because "sandbox" is "copy".';
  return [warning({ message, remedy: 'To isolate them, set it to "auto".' })];
}
