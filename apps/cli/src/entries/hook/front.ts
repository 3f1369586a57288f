import { join } from "node:path";
import { runHook } from "@crossexamine/hook/front";

// Built as CommonJS, beside the bundles that it names.
runHook(process.argv.slice(3), {
  workerArgs: (kind) => [join(__dirname, "worker.cjs"), kind === "stop" || kind === "commit" ? "examine" : "start"],
  keepError: (error) => require(join(__dirname, "errors.cjs")).keepError(error, process.env),
});
