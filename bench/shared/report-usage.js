// Loaded with --import, this ends a process's stderr with its own processor time and peak memory.
import { writeSync } from "node:fs";

process.on("exit", () => {
  const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
  writeSync(2, `\n${JSON.stringify({ ms: (userCPUTime + systemCPUTime) / 1000, MB: maxRSS / 1024 })}`);
});
