import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { median } from "./shared/median.js";

const cx = join(import.meta.dirname, "../apps/cli/bin/cx.js");
const rounds = 15;
const packages = 20;

const instructions = (extra) => `# Working here

This project uses pnpm as its package manager. Tests are written with Vitest, and we lint with Biome.

## Commands

\`\`\`sh
pnpm install
pnpm run build
pnpm test
pnpm --filter part-3 run test
\`\`\`

## Layout

\`\`\`
packages/
├── part-0/
│   └── src/
└── part-1/
    └── package.json
\`\`\`

${Array.from({ length: packages }, (_, n) => `- \`packages/part-${n}/src/area-0/unit-${n}.ts\` is the entry of part ${n}.`).join("\n")}

## Style

${Array.from({ length: 10 }, (_, n) => `- Keep each function below ${20 + n} lines, and name things plainly.`).join("\n")}
${extra}`;

function createRepository(root, fileCount) {
  const write = (name, content) => {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), typeof content === "string" ? content : JSON.stringify(content));
  };
  const scripts = { build: "tsc", test: "vitest run" };
  write("AGENTS.md", instructions(""));
  write("package.json", { scripts, devDependencies: { vitest: "^4.0.0", "@biomejs/biome": "^2.0.0" } });
  write("pnpm-lock.yaml", "lockfileVersion: '9.0'\n");
  for (let n = 0; n < packages; n++) write(`packages/part-${n}/package.json`, { name: `part-${n}`, scripts });
  for (let n = 0; n < fileCount; n++) {
    write(`packages/part-${n % packages}/src/area-${Math.floor(n / 400)}/unit-${n}.ts`, `export const unit = ${n};\n`);
  }
  const identity = ["-c", "user.name=Bench", "-c", "user.email=bench@example.com", "-c", "gc.auto=0"];
  for (const args of [["init"], ["add", "."], ["commit", "--message", "Start"]]) {
    execFileSync("git", [...identity, ...args], { cwd: root, stdio: "ignore" });
  }
  return root;
}

function time(args, cwd, expectedStatus) {
  const start = performance.now();
  const { status, stderr } = spawnSync(process.execPath, args, { cwd, encoding: "utf8" });
  if (status !== expectedStatus) throw new Error(`${args.join(" ")} exited ${status}: ${stderr}`);
  return performance.now() - start;
}

export default async function measure() {
  const folder = mkdtempSync(join(tmpdir(), "cx-bench-"));
  try {
    const [small, large] = [2_000, 20_000].map((count) => createRepository(join(folder, `${count}`), count));
    const stale = createRepository(join(folder, "stale"), 2_000);
    writeFileSync(
      join(stale, "AGENTS.md"),
      instructions("\nSee `packages/part-0/src/lost.ts`. Run `pnpm run e2e`. We use Jest.\n"),
    );
    const sides = [
      () => time(["-e", "0"], folder, 0),
      () => time([cx, "check"], small, 0),
      () => time([cx, "check"], stale, 1),
      () => time([cx, "check"], large, 0),
    ];
    const samples = Array.from({ length: rounds }, () => sides.map((side) => side()));
    const [node, clean, drifted, tenfold] = sides.map((_, side) => median(samples.map((round) => round[side])));
    return [
      { name: "cx check, 2,000 files, against node -e 0", value: clean / node, unit: "x", target: { atMost: 8 } },
      { name: "the same with three stale lines", value: drifted / node, unit: "x", target: { atMost: 8 } },
      { name: "20,000 files against 2,000", value: tenfold / clean, unit: "x", target: { atMost: 10 } },
    ];
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
