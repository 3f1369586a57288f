import { diskUsage } from "@crossexamine/verifier/internal";
import type { Place } from "../place.ts";
import { ok, type StatusLine } from "./status.ts";

export function checkStorage({ repository }: Place): StatusLine[] {
  if (!repository) return [];
  const { stateDir } = repository;
  const megabytes = Math.ceil(diskUsage(stateDir) / 1024 ** 2);
  return [ok(megabytes > 0 ? `${megabytes} MB is kept in ${stateDir}` : "Nothing is kept for this repository yet.")];
}
