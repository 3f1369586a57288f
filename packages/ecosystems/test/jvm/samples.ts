import { readFileSync } from "node:fs";
import { join } from "node:path";

export const fixtures = join(import.meta.dirname, "fixtures");

/** Output of the real tools, with shorter stacks. */
export const sample = (name: string): string => readFileSync(join(fixtures, `${name}.txt`), "utf8");
