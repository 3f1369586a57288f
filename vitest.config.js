import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";
import { BaseSequencer } from "vitest/node";

const { paths } = JSON.parse(readFileSync(new URL("tsconfig.json", import.meta.url), "utf8")).compilerOptions;

// Tests import workspace packages from source, through the same table as the type checker.
const alias = Object.entries(paths).map(([name, [target]]) => ({
  find: new RegExp(`^${name.replace("*", "([^/]+)")}$`),
  replacement: fileURLToPath(new URL(target, import.meta.url)).replace("*", "$1"),
}));

const startsRealTools = /\/test\/(?:agents|faults|flip|run)\/|-cli\.test\.ts$/;

/** Vitest starts with the largest files, but the slowest are short, and would leave cores idle at the end. */
class SlowestFirst extends BaseSequencer {
  async sort(files) {
    const isSlow = ({ moduleId }) => Number(startsRealTools.test(moduleId));
    return (await super.sort(files)).sort((a, b) => isSlow(b) - isSlow(a));
  }
}

export default defineConfig({
  resolve: { alias },
  test: {
    include: ["{apps,packages}/*/test/**/*.test.ts", "test/**/*.test.ts"],
    exclude: ["**/node_modules/**", "**/fixtures/**", "test/install/**"],
    // Tests start real processes; these limits catch hangs and say nothing about speed.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // Tests spend much of their time waiting for timers and processes, so a spare worker keeps the cores busy.
    maxWorkers: availableParallelism() + 1,
    sequence: { sequencer: SlowestFirst },
  },
});
