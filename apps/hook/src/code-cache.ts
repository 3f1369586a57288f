import { readFileSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { setFlagsFromString } from "node:v8";
import { Script } from "node:vm";
import { fileNameFor, openStateFolder } from "@crossexamine/watchdog";
import { codeCacheFolder } from "./code-cache-folder.ts";

const keptCaches = 8;

/**
 * A worker runs hundreds of large patterns a few times each, and V8's default would compile each twice. V8 refuses
 * cached code, Node's own included, under other flags than those it was stored with.
 */
const setPatternFlags = (prefix: "--" | "--no-") => setFlagsFromString(`${prefix}regexp-tier-up`);

function readIfPresent(path: string): Buffer | undefined {
  try {
    return readFileSync(path);
  } catch {
    return undefined;
  }
}

/** Runs the `work` that a CommonJS bundle exports, with compiled code kept between runs, as Node 20 cannot by itself. */
export function runCached(bundle: string): void {
  const { size, ctimeMs } = statSync(bundle);
  const folder = openStateFolder(codeCacheFolder());
  // V8 itself compares only the length of the source.
  const name = fileNameFor([bundle, size, ctimeMs, process.version, process.arch]);
  const cachedData = readIfPresent(join(folder.path, name));
  const source = `(function (module, require, __filename) {${readFileSync(bundle, "utf8")}\nreturn module.exports; })`;
  const script = new Script(source, { filename: bundle, cachedData });

  // V8 compiles a function when it first runs, so a cache is worth most after a whole job.
  function saveCode(): void {
    if (cachedData && !script.cachedDataRejected) return;
    // V8 crashes if it runs a pattern under other flags than it was compiled with, so they change only for this call.
    setPatternFlags("--");
    const code = script.createCachedData();
    setPatternFlags("--no-");
    try {
      folder.writeRaw(name, code, { flush: true });
      folder.keepNewest(keptCaches);
    } catch {
      // The next run merely compiles again.
    }
  }
  script.runInThisContext()({}, createRequire(bundle), bundle).work(saveCode);
  setPatternFlags("--no-");
}
