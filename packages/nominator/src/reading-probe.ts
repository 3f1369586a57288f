import { randomInt } from "node:crypto";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { withTempDir } from "@crossexamine/watchdog";
import * as z from "zod/mini";
import type { Nomination, NominationRequest } from "./nomination.ts";
import { probeFile, readingProbePrompt } from "./prompts/probe.ts";

type Ask = (
  request: Pick<NominationRequest<string>, "prompt" | "schema" | "repository">,
) => Promise<Nomination<string>>;

/** Asks for a word that the model can know only by reading a file with its tools. */
export function probeReading(ask: Ask): Promise<Nomination<{ readsFiles: boolean }>> {
  return withTempDir(async (folder) => {
    const word = `ready${randomInt(100_000, 1_000_000)}`;
    await writeFile(join(folder, probeFile), word);
    const files = { paths: new Set([probeFile]), read: async () => word };
    const repository = { files, folder: async () => folder };
    const result = await ask({ prompt: readingProbePrompt, schema: z.string(), repository });
    if (!result.ok) return result;
    const { data, withoutTools, usage, durationMs } = result;
    if (withoutTools) return { ok: false, failure: withoutTools, usage, durationMs };
    return { ...result, data: { readsFiles: data.includes(word) } };
  });
}
