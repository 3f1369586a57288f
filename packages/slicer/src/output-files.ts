import { realpath } from "node:fs/promises";

import { flattenEvents } from "./events.ts";
import { isWithin, ownPathOf, withFile } from "./io/files.ts";
import { readBytes } from "./io/lines.ts";
import type { Turn } from "./model.ts";
import type { Source } from "./source.ts";

const MAX_BYTES = 8 * 1024 * 1024;

/** The path comes from the transcript, so neither it nor a link may lead out of the session's own folder. */
async function readWithin(path: string, folder: string): Promise<string | undefined> {
  const own = await ownPathOf(folder);
  const real = await realpath(path);
  if (!isWithin(real, own)) return undefined;
  return withFile(real, async (file) =>
    file.size > MAX_BYTES ? undefined : new TextDecoder().decode(await readBytes(file, 0, file.size)),
  );
}

/** Gives each call the whole output that was kept beside the transcript. Without that file, it stays truncated. */
export async function attachOutputFiles(turn: Turn, { format, file }: Source): Promise<void> {
  const folder = format.sessionFolder?.(file);
  if (folder === undefined) return;
  for (const event of flattenEvents(turn.events)) {
    if (!("outputFile" in event) || event.outputFile === undefined) continue;
    const output = await readWithin(event.outputFile, folder).catch(() => undefined);
    if (!output) continue;
    event.output = output;
    delete event.truncated;
  }
}
