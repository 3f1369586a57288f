import { lstatSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Failure } from "@crossexamine/core";
import { escapeRegExp } from "@crossexamine/core/internal";
import { isSource, missingNames } from "@crossexamine/ecosystems";
import type { LiveTree } from "./live-tree.ts";

const most = { files: 50, bytes: 2_000_000 };

/** The text of each source file that git ignores beside tracked ones. Such a file is generated, and no snapshot has it. */
export async function readIgnoredSources(tree: LiveTree): Promise<Map<string, string>> {
  const onDisk = (path: string) => join(tree.repository.root, path);
  const isSmallFile = (path: string) => {
    const stats = lstatSync(onDisk(path), { throwIfNoEntry: false });
    return stats?.isFile() && stats.size <= most.bytes;
  };
  const paths = (await tree.ignored()).filter(isSource).slice(0, most.files).filter(isSmallFile);
  return new Map(paths.map((path) => [path, readFileSync(onDisk(path), "utf8")]));
}

const missesName = /undefined|not defined|cannot find|does not exist|has no |no exported|unresolved/i;
/** Most tools quote a name. Those that leave it bare are known to `missingNames`. */
const quotedName = /['"`](\w+)/g;

/** The ignored file that has the name which a failure misses. */
export function ignoredSourceDeclaring({ message }: Failure, sources: Map<string, string>): string | undefined {
  const quoted = [...message.matchAll(quotedName)].map(([, name = ""]) => name);
  const names = missesName.test(message) ? [...quoted, ...missingNames(message).map(escapeRegExp)] : [];
  if (names.length === 0) return undefined;
  const anyName = new RegExp(`\\b(${names.join("|")})\\b`);
  return [...sources].find(([, text]) => anyName.test(text))?.[0];
}
