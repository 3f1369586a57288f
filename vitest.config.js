import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";
import { BaseSequencer } from "vitest/node";
import { project, projectNames } from "./tooling/test-projects.js";

const startsRealTools = /\/test\/(?:agents|faults|flip|run)\/|-cli\.test\.ts$/;

/** Vitest starts with the largest files, but the slowest are short, and would leave cores idle at the end. */
class SlowestFirst extends BaseSequencer {
  async sort(files) {
    const isSlow = ({ moduleId }) => Number(startsRealTools.test(moduleId));
    return (await super.sort(files)).sort((a, b) => isSlow(b) - isSlow(a));
  }
}

export default defineConfig({
  test: {
    projects: projectNames.filter((name) => name !== "install").map(project),
    // Tests spend much of their time waiting for timers and processes, so a spare worker keeps the cores busy.
    maxWorkers: availableParallelism() + 1,
    sequence: { sequencer: SlowestFirst },
  },
});
