import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { median } from "./shared/median.js";

const rounds = 15;
const report = `## Summary
- Fixed the off-by-one in pagination
- Added 3 tests covering the last page
- Created \`src/page/cursor.ts\`

## Verification
- \`npm test\` ✅
- \`npm run build\` — clean

All 42 tests pass and lint is clean. Committed as \`4f2a9c1\`.`;

const tasks = [
  { name: "prefilter, no claim", args: ["prefilter", "mayContainClaim", "Which database do you use?"], claims: 0 },
  { name: "one sentence", args: ["index", "extractClaims", "All tests pass."], claims: 1 },
  { name: "full report", args: ["index", "extractClaims", report], claims: 8 },
];

function run({ name, args, claims }) {
  const { NODE_EXTRA_CA_CERTS, ...env } = process.env;
  const output = execFileSync(process.execPath, [join(import.meta.dirname, "claims/task.js"), ...args], { env });
  const { result, ...times } = JSON.parse(output);
  const found = result.length ?? Number(result);
  if (found !== claims) throw new Error(`${name}: expected ${claims} claims, found ${found}`);
  return times;
}

/** Each figure comes from fresh processes, because a hook pays for start-up every time. */
export default async function claims() {
  const results = Array.from({ length: rounds }, () => tasks.map(run));
  const stages = { load: "import", first: "first call", second: "second call" };
  return tasks.flatMap(({ name }, index) =>
    Object.entries(stages).map(([stage, label]) => ({
      name: `${name}: ${label}`,
      value: median(results.map((round) => round[index][stage])),
      unit: "ms",
    })),
  );
}
