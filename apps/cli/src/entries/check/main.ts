import { join } from "node:path";
import { runCached } from "@crossexamine/hook/code-cache";

runCached(join(__dirname, "plain.cjs"));
