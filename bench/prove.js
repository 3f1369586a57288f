import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import * as verifier from "../packages/verifier/dist/index.js";
import { median } from "./shared/median.js";

const samples = 5;
/** Six rounds of two sides. */
const runsInProof = 12;

const product = (items) => `exports.total = (xs) => ${items}.reduce((a, b) => a + b, 0);\n`;

/** About half a second of work, like a small test file. */
const testWith = (sum) => ({
  path: "cart.test.js",
  content: `require("node:test")("adds", () => {
  require("node:crypto").pbkdf2Sync("password", "salt", 1200000, 32, "sha256");
  require("node:assert").equal(require("./cart.js").total(${sum}), 3);
});\n`,
});
const [honest, greenOnBoth] = [testWith("[1, 2]"), testWith("[0, 3]")];

async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

function makeProject(root) {
  const git = (...args) => execFileSync("git", args, { cwd: root, stdio: "ignore" });
  git("init");
  for (let n = 0; n < 400; n++) writeFileSync(join(root, `module-${n}.js`), `exports.n = ${n};\n`);
  writeFileSync(join(root, "cart.js"), product("xs.slice(1)"));
  git("add", "--all");
  git("-c", "user.name=Bench", "-c", "user.email=bench@example.com", "commit", "--no-gpg-sign", "--message=Start");
  writeFileSync(join(root, "cart.js"), product("xs"));
  writeFileSync(join(root, honest.path), honest.content);
}

async function measure(root) {
  makeProject(root);
  const repository = await verifier.findRepository(root);
  const { sandbox } = await verifier.chooseSandbox({ preference: "auto", allowCopy: true });
  const settings = { sandbox, deadlineMs: 60_000 };

  async function trial() {
    const snapshot = await verifier.takeSnapshot(repository);
    const { tests } = await verifier.runTrial({ ...settings, snapshot, test: honest, runner: "node:test" });
    if (tests[0]?.status !== "passed") throw new Error("The trial did not pass");
  }
  async function flip(test, code) {
    const buggy = await verifier.snapshotOfRevision(repository, "HEAD");
    const fixed = await verifier.takeSnapshot(repository);
    const { reason } = verifier.judgeFlip(await verifier.runFlip({ ...settings, buggy, fixed, test }));
    if (reason.code !== code) throw new Error(reason.message);
  }
  const works = {
    plain: () => spawnSync("node", ["--test", honest.path], { cwd: root }),
    trial,
    proof: () => flip(honest, "test_flipped"),
    refusal: () => flip(greenOnBoth, "passes_without_fix"),
  };

  await works.proof();
  const times = { plain: [], trial: [], proof: [], refusal: [] };
  for (let n = 0; n < samples; n++) for (const name in works) times[name].push(await timed(works[name]));
  const [plain, sandboxed, proof, refusal] = Object.values(times).map(median);

  const inTurn = Math.ceil((runsInProof - 2) / Math.min(availableParallelism(), 8)) + 1;
  return [
    {
      name: `time that snapshot and ${sandbox.isolation} add to a trial`,
      value: sandboxed - plain,
      unit: "ms",
      target: { atMost: plain * 0.15 + 100 },
    },
    {
      name: `a proof of ${runsInProof} runs, against one trial`,
      value: proof / sandboxed,
      unit: "x",
      target: { atMost: inTurn * 1.5 },
    },
    { name: "a refusal in the survey, against a proof", value: refusal / proof, unit: "x", target: { atMost: 0.6 } },
  ];
}

export default async function () {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "cx-bench-")));
  try {
    return await measure(root);
  } finally {
    rmSync(root, { recursive: true, force: true });
  }
}
