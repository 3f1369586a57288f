import { type Case, secretValues } from "@crossexamine/core";
import { type AppendOptions, admit, appendCases } from "./append.ts";
import { connectOrCreate, defaultBusyTimeoutMs, ledgerFile } from "./connect.ts";
import { explainingFaults } from "./faults.ts";

/** Opens, appends and closes. A program that only writes is spared the rest of the package. */
export function appendToLedger(
  folder: string,
  cases: readonly Case[],
  busyTimeoutMs = defaultBusyTimeoutMs,
  options: AppendOptions = {},
): Case[] {
  const [path, knownSecrets] = [ledgerFile(folder), secretValues(process.env)];
  const admitted = cases.map((candidate) => admit(candidate, knownSecrets));
  if (admitted.length === 0) return admitted;
  return explainingFaults(path, () => {
    const database = connectOrCreate(path, busyTimeoutMs);
    try {
      return appendCases(database, admitted, options);
    } finally {
      database.close();
    }
  });
}
