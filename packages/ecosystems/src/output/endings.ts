import { ecosystems, joined } from "../catalogue.ts";
import { plainLines } from "./lines.ts";

/** Whether this tool's last lines say so when any part of its run has failed. */
export const endsWithFailure = (tool: string): boolean =>
  ecosystems().some(({ output }) => output?.endsWithFailure?.includes(tool));

/** Whether the end of a command's output lacks what its program would have added after any failure. */
export const endedWell = (argv: readonly string[], text: string): boolean =>
  ecosystems().some(({ output }) => output?.endedWell?.(argv, text));

/** Whether a command that printed this may have succeeded without running anything. */
export const mayHaveRunNothing = (argv: readonly string[], text: string): boolean =>
  ecosystems().some(({ output }) => output?.mayHaveRunNothing?.(argv, text));

/** Whether a tool with a passing summary may have reported a failure in the lines that were cut off. */
export const mayFailUnseen = (tool: string, text: string, kept: "start" | "end" | "some"): boolean =>
  ecosystems().some(({ output }) => output?.mayFailUnseen?.(tool, plainLines(text.trimEnd()), kept));

/** The scripts that task runners say they ran, and the lines of text that remain without those. */
export function splitEchoes(text: string): { scripts: string[]; rest: string[] } {
  const lines = plainLines(text);
  const echoes = ecosystems().flatMap(({ output }) => output?.echoedScripts?.(lines) ?? []);
  const taken = new Set(echoes.flatMap(({ at }) => at));
  return { scripts: echoes.map(({ script }) => script), rest: lines.filter((line, at) => line && !taken.has(at)) };
}

const allReplayed = joined(({ output }) => output?.allReplayed);

/** Whether every result came from a cache that can overlook a change. */
export const wasReplayed = (text: string): boolean => plainLines(text).some((line) => allReplayed().test(line));
