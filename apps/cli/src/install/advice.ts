import { InputError } from "@crossexamine/core";
import { oneLine } from "@crossexamine/report";
import type { Settings } from "@crossexamine/settings";
import { sandboxFor } from "@crossexamine/supervisor/trust";
import type { SandboxChoice } from "@crossexamine/verifier";
import { masked } from "../io/masked.ts";

/** Something that is wrong, and what the user can do about it. */
export interface Advice {
  message: string;
  remedy: string;
}

export const sentence = (text: string): string => oneLine(text, 1000).replace(/[^.?!…]$/, "$&.");

/** Any other error is a fault of ours, and is thrown on. */
export function adviceFrom(error: unknown): Advice {
  if (error instanceof InputError) return { message: masked(error.message), remedy: error.remedy };
  throw error;
}

/** Probes the sandbox that the hook would get, which never falls back to a copy. */
export const probeHookSandbox = (settings: Settings): Promise<SandboxChoice> =>
  sandboxFor(settings, { chosenBy: "hook" });

export const withoutSandbox = ({ problem, remedy }: { problem: string; remedy: string }): Advice => ({
  message: `${sentence(problem)} Without a sandbox the hook judges by the transcript alone, and reruns no check.`,
  remedy,
});
