import { type Case, secretValues } from "@crossexamine/core";
import { admit, appendCases } from "./append.ts";
import { connectOrCreate, defaultBusyTimeoutMs, ledgerFile } from "./connect.ts";
import { explainingFaults } from "./faults.ts";

/** Opens, appends and closes. A program that only writes is spared the rest of the package. */
export function appendToLedger(folder: string, cases: readonly Case[], busyTimeoutMs = defaultBusyTimeoutMs): Case[] {
  const [path, knownSecrets] = [ledgerFile(folder), secretValues(process.env)];
  const admitted = cases.map((candidate) => admit(candidate, knownSecrets));
  if (admitted.length === 0) return admitted;
  return explainingFaults(path, () => {
    const database = connectOrCreate(path, busyTimeoutMs);
    try {
      appendCases(database, admitted);
      return admitted;
    } finally {
      database.close();
    }
  });
}
