import type { Settings } from "@crossexamine/settings";
import { probeHookSandbox, withoutSandbox } from "../install/advice.ts";
import { type Finding, ok, problem, warning } from "./finding.ts";

export async function checkSandbox(settings: Settings): Promise<Finding[]> {
  const choice = await probeHookSandbox(settings);
  if (!choice.available) return [(settings.sandbox === "auto" ? warning : problem)(withoutSandbox(choice))];
  if (choice.sandbox.isolation !== "copy") return [ok(`${choice.sandbox.isolation} works.`)];
  const message = 'Checks run without isolation, because "sandbox" is "copy".';
  return [warning({ message, remedy: 'To isolate them, set it to "auto".' })];
}
