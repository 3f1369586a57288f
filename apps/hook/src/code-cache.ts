import { readFileSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { setFlagsFromString } from "node:v8";
import { Script } from "node:vm";
import { userStateDir } from "@crossexamine/settings";
import { digest, keepNewest, writeWhole } from "@crossexamine/watchdog";

const keptCaches = 8;
/** A cache holds only the functions that have run so far, so it is replaced when it has grown by this much. */
const worthwhileGrowth = 1.02;

/** A worker runs hundreds of large patterns a few times each, and V8's default would compile each twice, with care. */
const slowToCompile = ["regexp-tier-up", "regexp-optimization"];

/** V8 refuses cached code, Node's own included, under other flags than those it was stored with. */
const setPatternFlags = (prefix: "--" | "--no-") =>
  setFlagsFromString(slowToCompile.map((flag) => prefix + flag).join(" "));

function readIfPresent(path: string): Buffer | undefined {
  try {
    return readFileSync(path);
  } catch {
    return undefined;
  }
}

/** Runs a CommonJS bundle with V8's compiled code kept between runs, which Node 20 cannot do by itself. */
export function runCached(bundle: string): void {
  const { size, ctimeMs } = statSync(bundle);
  const folder = join(userStateDir(process.env), "code-cache");
  // V8 itself compares only the length of the source.
  const file = join(folder, digest([bundle, size, ctimeMs, process.version, process.arch]));
  const cachedData = readIfPresent(file);
  const source = `(function (require, __filename) {${readFileSync(bundle, "utf8")}\n})`;
  const script = new Script(source, { filename: bundle, cachedData });

  // By then the agent has its answer.
  process.once("beforeExit", () => {
    setPatternFlags("--");
    const compiled = script.createCachedData();
    if (cachedData && !script.cachedDataRejected && compiled.length < cachedData.length * worthwhileGrowth) return;
    try {
      writeWhole(file, compiled);
      keepNewest(folder, keptCaches);
    } catch {
      // The next run merely compiles again.
    }
  });
  script.runInThisContext()(createRequire(bundle), bundle);
  setPatternFlags("--no-");
}
