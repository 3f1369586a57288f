import { InputError } from "@crossexamine/core";
import type { Audit } from "@crossexamine/studies";
import { Option } from "commander";
import { exitCodes } from "./exit-codes.ts";

export const shardOption = () => new Option("--shard <i/n>", "run only part I of N");
export const mergeOption = () => new Option("--merge <files...>", "join the --json results of shards, and run nothing");

type Coverage = Pick<Audit, "complete" | "judged" | "missingShards" | "failure">;

/** A run that measured nothing never passes, and under `--strict` neither does a partial one. */
export function objectToGaps({ complete, judged, missingShards, failure }: Coverage, strict = false): void {
  if (failure) throw failure;
  if (missingShards.length > 0) {
    throw new InputError(
      `These shards are missing: ${missingShards.join(", ")}.`,
      "Give --merge every shard's result.",
    );
  }
  if (!complete && (strict || judged === 0)) process.exitCode = exitCodes.objection;
}
