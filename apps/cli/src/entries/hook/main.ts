import { join } from "node:path";
import { runHook } from "@crossexamine/hook/main";

// This is built as CommonJS, beside the bundles that it names.
runHook(process.argv.slice(3), {
  workerArgs: (kind) => [join(__dirname, "worker.cjs"), kind === "stop" || kind === "commit" ? "examine" : "start"],
  keepFault: (message, event) => require(join(__dirname, "errors.cjs")).keepFault(message, event),
});
