import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { InputError, messageOf } from "@crossexamine/core";

export interface PluginRequest<Item> {
  /** The file beside which a relative path starts, and a package is looked for. */
  from: string;
  /** Takes one item of the default export, and throws if it is unfit. */
  accept(exported: unknown): Item;
  /** What the user can do if the plugin cannot be loaded. */
  remedy: string;
}

/** Loads a file or package whose default export is one item, or a list of them. It runs with the user's rights. */
export async function loadPlugin<Item>(name: string, { from, accept, remedy }: PluginRequest<Item>): Promise<Item[]> {
  try {
    const beside = resolve(from, "..", name);
    const path = createRequire(from).resolve(existsSync(beside) ? beside : name);
    const { importFile } = await import("./import-file.ts");
    return [(await importFile(path)).default].flat().map((exported) => accept(exported));
  } catch (cause) {
    throw new InputError(`Cannot load the plugin ${name}: ${messageOf(cause).split("\n")[0]}`, remedy, { cause });
  }
}
