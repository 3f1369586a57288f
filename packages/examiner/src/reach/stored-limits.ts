// Finding what a change reaches reads every source file. A stop need not do that again after an early run.
import { CommandCheck } from "@crossexamine/core";
import type { ProjectCheck } from "@crossexamine/ecosystems/checks";
import type { Limits } from "@crossexamine/ecosystems/reach";
import { fileNameFor, openStateFolder } from "@crossexamine/watchdog";
import * as z from "zod/mini";
import type { LiveInquiry } from "../inquiry.ts";

const kept = 100;

function limitsSchema() {
  const limited = z.object({
    check: CommandCheck,
    prepared: z.optional(CommandCheck),
    part: z.string(),
    mayOverreport: z.boolean(),
  });
  return z.object({ reached: z.optional(z.union([limited, z.literal("nothing")])), likely: z.optional(limited) });
}

/** The limits that were found for this check and these changes on the same occasion, or else those that `find` gives. */
export async function storedLimits(
  found: ProjectCheck,
  { tree, changes }: LiveInquiry,
  find: () => Promise<Limits>,
): Promise<Limits> {
  const folder = openStateFolder(tree.repository.stateDir, "reach");
  const name = fileNameFor([tree.run.occasion, (await tree.snapshot()).tree, (await changes())?.own, found]);
  const stored = limitsSchema().safeParse(folder.read(name)).data;
  if (stored) return stored;
  const limits = await find();
  try {
    folder.write(name, limits);
    folder.keepNewest(kept);
  } catch {
    // A full disk costs only the next search.
  }
  return limits;
}
