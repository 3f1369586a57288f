import { readdirSync, readFileSync } from "node:fs";

const folder = new URL("../fixtures/output/", import.meta.url);

/** Output of the real tools, with shorter stacks. A name's last word says what happened in the run. */
export const sampleNames = readdirSync(folder).map((file) => file.replace(/\.txt$/, ""));

export function sample(name: string): string {
  return readFileSync(new URL(`${name}.txt`, folder), "utf8");
}

/** The output of a tool that names its failures, and may have no summary. */
export const diagnostics = (name: string): string => sample(`../diagnostics/${name}`);
