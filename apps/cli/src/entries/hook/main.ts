import { join } from "node:path";
import { runHook } from "@crossexamine/hook/main";

// This is built as CommonJS, beside the bundles that it names.
runHook(process.argv.slice(3), {
  workerArgs: (kind) => [join(__dirname, "worker.cjs"), kind === "start" || kind === "stalled" ? "start" : "examine"],
  supervisor: () => require(join(__dirname, "notes.cjs")),
  plugins: () => require(join(__dirname, "plugins.cjs")),
});
