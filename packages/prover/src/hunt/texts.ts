import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { maskSecrets } from "@crossexamine/core";
import { isOddName, once } from "@crossexamine/core/internal";
import type { RepositoryView } from "@crossexamine/nominator";
import type { Snapshot } from "@crossexamine/verifier";
import { exportSnapshot, learnSecrets, secretFilesOf } from "@crossexamine/verifier";
import { withTempDir } from "@crossexamine/watchdog";

/** A state's text files, by path. */
export type Texts = ReadonlyMap<string, string>;

const largestState = 1024 * 1024 * 1024;
const largestText = 1024 * 1024;

/** The text files of a snapshot that a seat may see, by path. Links are left out, since they may lead out of the state. */
export async function readTexts(snapshot: Snapshot): Promise<Texts> {
  const decoder = new TextDecoder();
  const [files, secret] = await Promise.all([
    exportSnapshot(snapshot, largestState),
    secretFilesOf(snapshot),
    learnSecrets(snapshot.repository),
  ]);
  return new Map(
    files
      .filter(({ path }) => !secret.has(path) && !isOddName(path))
      .filter(({ mode, content }) => mode !== "120000" && content.length <= largestText && !content.includes(0))
      .map(({ path, content }) => [path, decoder.decode(content)]),
  );
}

/** Shows a seat these files and no others. A CLI seat gets a masked copy, made when it first looks. */
export function withView<Result>(
  texts: Texts,
  secrets: readonly string[],
  work: (view: RepositoryView) => Promise<Result>,
): Promise<Result> {
  return withTempDir((scratch) => {
    const folder = once(async () => {
      for (const [path, text] of texts) {
        await mkdir(dirname(join(scratch, path)), { recursive: true });
        await writeFile(join(scratch, path), maskSecrets(text, secrets));
      }
      return scratch;
    });
    return work({ files: { paths: new Set(texts.keys()), read: async (path) => texts.get(path) }, folder });
  });
}
