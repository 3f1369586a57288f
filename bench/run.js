import { readdirSync } from "node:fs";
import { availableParallelism, cpus } from "node:os";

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

const figure = (value, unit) => (unit === "x" ? `${value.toFixed(2)}x` : `${Math.round(value)} ${unit}`);

function judge({ value, unit, target }) {
  if (!target) return { met: true, note: "" };
  const upper = target.atMost !== undefined;
  const met = upper ? value <= target.atMost : value >= target.atLeast;
  const bound = upper ? `at most ${figure(target.atMost, unit)}` : `at least ${figure(target.atLeast, unit)}`;
  return { met, note: `${met ? "met" : "MISSED"} (${bound})` };
}

console.log(`Node ${process.version}, ${availableParallelism()} cores, ${cpus()[0]?.model ?? "unknown processor"}`);
for (const topic of chosen) {
  console.log(`\n${topic}`);
  const { default: measure } = await import(`./${topic}.js`);
  for (const result of await measure()) {
    const { met, note } = judge(result);
    console.log(`  ${result.name.padEnd(64)} ${figure(result.value, result.unit).padStart(9)}  ${note}`);
    if (!met) process.exitCode = 1;
  }
}
