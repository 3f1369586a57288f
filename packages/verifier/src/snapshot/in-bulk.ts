import { isOddName } from "@crossexamine/core/internal";
import { isSource, type ProjectFiles } from "@crossexamine/ecosystems";
import { listNames } from "./read.ts";
import type { Snapshot } from "./snapshot.ts";
import { storeGit } from "./store.ts";

const filesAtOnce = 2_000;

/** Reads the files with one git process. Each answer is a line that ends with a size, and then so many bytes. */
async function readAll({ repository, tree }: Snapshot, paths: readonly string[]) {
  const input = paths.map((path) => `${tree}:${path}\n`).join("");
  const batch = ["cat-file", "--batch=%(objecttype) %(objectsize)", "--follow-symlinks"];
  const answers = await storeGit(repository, batch, { input, encoding: "latin1" });
  const texts = new Map<string, string>();
  let at = 0;
  for (const path of paths) {
    const start = answers.indexOf("\n", at) + 1;
    const [, type, size] = /^(\w+) (\d+)\n/.exec(answers.slice(at, start)) ?? [];
    const end = start + Number(size);
    if (type === "blob") texts.set(path, Buffer.from(answers.slice(start, end), "latin1").toString());
    at = size === undefined ? start : end + 1;
  }
  return texts;
}

/** A snapshot's files, for a reader of very many. Those that are asked for together are read together. */
export async function openInBulk(snapshot: Snapshot): Promise<ProjectFiles> {
  // A test may read data under any name, but no command can be given a source file whose name is not UTF-8.
  const paths = new Set((await listNames(snapshot)).filter((name) => !isOddName(name) || !isSource(name)));
  const batches = new Map<string, Promise<Map<string, string>>>();
  let open: { wanted: string[]; texts: Promise<Map<string, string>> } | undefined;

  function begin() {
    const wanted: string[] = [];
    const texts = Promise.resolve().then(() => {
      open = undefined;
      return readAll(snapshot, wanted);
    });
    return { wanted, texts };
  }

  async function read(path: string) {
    if (!paths.has(path) || path.includes("\n")) return undefined;
    if (!batches.has(path)) {
      if (!open || open.wanted.length === filesAtOnce) open = begin();
      open.wanted.push(path);
      batches.set(path, open.texts);
    }
    return (await batches.get(path))?.get(path);
  }
  return { paths, read };
}
