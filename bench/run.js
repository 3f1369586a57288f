import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { availableParallelism, cpus } from "node:os";
import { join } from "node:path";

const topics = readdirSync(import.meta.dirname)
  .filter((name) => name.endsWith(".js") && name !== "run.js")
  .map((name) => name.slice(0, -".js".length));
const chosen = process.argv.length > 2 ? process.argv.slice(2) : topics;

const unknown = chosen.find((topic) => !topics.includes(topic));
if (unknown) {
  console.error(`No benchmark is named "${unknown}". Choose from: ${topics.join(", ")}.`);
  process.exit(2);
}

// Loading extra certificates slows every Node start, which would flatter each ratio to `node -e 0`.
delete process.env.NODE_EXTRA_CA_CERTS;

console.log(`Node ${process.version}, ${availableParallelism()} cores, ${cpus()[0]?.model ?? "unknown processor"}`);
for (const topic of chosen) {
  console.log(`\n${topic}`);
  // A process that one topic has grown forks slowly, and its children inherit its peak memory.
  const script = join(import.meta.dirname, "shared/topic.js");
  if (spawnSync(process.execPath, [script, topic], { stdio: "inherit" }).status !== 0) process.exitCode = 1;
}
