import { join } from "node:path";
import { runCached } from "@crossexamine/hook/code-cache";

runCached(join(__dirname, `${process.argv[2]}.cjs`));
