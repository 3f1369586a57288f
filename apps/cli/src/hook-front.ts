import { join } from "node:path";
import { runHook } from "@crossexamine/hook/front";

// Built as CommonJS, beside the bundles that it names.
runHook(process.argv.slice(3), {
  workerArgs: (kind) => [join(__dirname, kind === "stop" || kind === "commit" ? "examine.cjs" : "start.cjs")],
  keepError: (error) => require(join(__dirname, "errors.cjs")).keepError(error, process.env),
});
