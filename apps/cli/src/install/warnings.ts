import { inspectInstall, type Surroundings } from "@crossexamine/installer";
import type { Settings } from "@crossexamine/settings";
import type { Repository } from "@crossexamine/verifier";
import { type Advice, adviceFrom, probeHookSandbox, sentence, withoutSandbox } from "./advice.ts";
import type { InstallResult } from "./carry-out.ts";
import { hookSwitchedOff, readSettingsOnDisk } from "./settings.ts";

/** What keeps the hooks just installed from running, such as a missing approval. */
export function obstacles({ applied, files, failures }: InstallResult, surroundings: Surroundings): Advice[] {
  if (!applied) return [];
  const isReported = (message: string) => failures.some((failure) => failure.message === message);
  return inspectInstall(surroundings)
    .filter((status) => files.some(({ target }) => target === status.target))
    .flatMap(({ problems }) => problems)
    .filter(({ message }) => !isReported(message));
}

/** The sandbox that the hook will get, and what in Crossexamine's own settings holds it back. */
export async function readiness(repository?: Repository): Promise<{ sandbox: string | null; warnings: Advice[] }> {
  let settings: Settings;
  try {
    settings = readSettingsOnDisk(repository);
  } catch (error) {
    return { sandbox: null, warnings: [adviceFrom(error)] };
  }
  const choice = await probeHookSandbox(settings);
  const warnings = [...hookSwitchedOff(settings), ...(choice.available ? [] : [withoutSandbox(choice)])];
  return { sandbox: choice.available ? choice.sandbox.isolation : null, warnings };
}

/** Warnings that share a remedy stand together above it. */
export function renderWarnings(warnings: readonly Advice[]): string[] {
  const remedies = new Set(warnings.map(({ remedy }) => remedy));
  return [...remedies].flatMap((remedy) => {
    const messages = warnings.filter((each) => each.remedy === remedy).map(({ message }) => sentence(message));
    return ["", ...messages.map((message) => `Warning: ${message}`), `  ${sentence(remedy)}`];
  });
}
