import { loadCommands } from "./program.ts";
import { runProgram } from "./run-program.ts";

await runProgram(() => loadCommands(process.argv[2]));
