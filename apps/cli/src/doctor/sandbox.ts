import type { Settings } from "@crossexamine/settings";
import { probeHookSandbox, withoutSandbox } from "../install/advice.ts";
import { ok, problem, type StatusLine, warning } from "./status.ts";

export async function checkSandbox(settings: Settings): Promise<StatusLine[]> {
  const choice = await probeHookSandbox(settings);
  if (!choice.available) return [(settings.sandbox === "auto" ? warning : problem)(withoutSandbox(choice))];
  if (choice.sandbox.isolation !== "copy") return [ok(`${choice.sandbox.isolation} works.`)];
  const message = 'Checks run without isolation, because "sandbox" is "copy".';
  return [warning({ message, remedy: 'To isolate them, set it to "auto".' })];
}
