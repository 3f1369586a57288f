import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { openLedger } from "../packages/ledger/dist/index.js";
import { fillLedger } from "./shared/large-ledger.js";
import { writeTranscripts } from "./shared/many-transcripts.js";

const cx = join(import.meta.dirname, "../apps/cli/bin/cx.js");
const reportUsage = join(import.meta.dirname, "shared/report-usage.js");

/** A new repository, and a function that gives the processor time and the peak memory of a command in it. */
function repository(home, name) {
  const [cwd, env] = [join(home, name), { PATH: process.env.PATH, HOME: home }];
  mkdirSync(cwd);
  const git = (...args) => execFileSync("git", args, { cwd, env });
  git("init", "--quiet");
  git("-c", "user.name=Bench", "-c", "user.email=bench@example.com", "commit", "--allow-empty", "--message=Start");
  function usageOf(args, input) {
    const options = { cwd, env, input, stdio: ["pipe", "ignore", "pipe"], encoding: "utf8" };
    const { status, stderr } = spawnSync(process.execPath, ["--import", reportUsage, cx, ...args], options);
    if (status !== 0) throw new Error(`cx ${args.join(" ")} exited ${status}: ${stderr}`);
    return JSON.parse(stderr.split("\n").at(-1));
  }
  return { cwd, usageOf };
}

const against = (name, unit, usage, [baseName, base], atMost) => [
  { name, value: usage[unit], unit },
  { name: `  against ${baseName}`, value: usage[unit] / base[unit], unit: "x", target: { atMost } },
];

function largeLedger({ cwd, usageOf }) {
  const ledger = openLedger(join(cwd, ".git/crossexamine"));
  fillLedger(ledger);
  ledger.close();
  const base = ["listing 50 of them", usageOf(["ledger", "list"])];
  return [
    ...against("memory to list 100,000 Cases as JSON", "MB", usageOf(["ledger", "list", "--json"]), base, 3),
    ...against("memory to export them", "MB", usageOf(["ledger", "export"]), base, 3),
  ];
}

function longMessage({ usageOf }) {
  const listOf = (count) => Array.from({ length: count }, (_, index) => `- All ${index + 1} tests pass.\n`).join("");
  const examine = (count) => usageOf(["examine", "--message", "-"], listOf(count));
  const base = ["a list of 10", examine(10)];
  return [
    ...against("processor time for a list of 4,000 claims", "ms", examine(4000), base, 5),
    ...against("processor time for a list of 1 MB", "ms", examine(42_000), base, 1.5),
  ];
}

function longHistory({ cwd, usageOf }, home) {
  writeTranscripts(home, cwd, 1000);
  const [first, second] = [1, 2].map(() => usageOf(["examine", "--history"]));
  return [
    { name: "processor time for --history over 1,000 transcripts", value: first.ms, unit: "ms" },
    ...against("the same a second time", "ms", second, ["the first", first], 0.25),
  ];
}

export default function measure() {
  const home = realpathSync(mkdtempSync(join(tmpdir(), "cx-bench-")));
  try {
    return [largeLedger, longMessage, longHistory].flatMap((topic) => topic(repository(home, topic.name), home));
  } finally {
    rmSync(home, { recursive: true, force: true });
  }
}
