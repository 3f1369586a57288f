import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { isSecretFile } from "@crossexamine/core";
import { decodeForSearch, isEnvFile, isTemplate, rememberSecrets } from "@crossexamine/core/internal";
import { isInstalledOrCached } from "@crossexamine/ecosystems";
import { namesIn, realPathOf, statOf, textOf } from "@crossexamine/ecosystems/kit";
import { locationOf } from "../git/git.ts";
import type { Repository } from "../git/repository.ts";
import { runGit, splitRecords } from "../git/run-git.ts";
import { isReadable } from "../snapshot/working-files.ts";
import { linesIn, pairsIn, secretsIn } from "./read-values.ts";
import { filteredAmong } from "./secret-files.ts";

/** Every value costs a search of every text that is masked. A larger file is data, and not settings. */
const most = { files: 200, bytes: 128 * 1024, values: 1000 };

/** With the ignored files, those directly in an ignored folder, and those of submodules. */
async function listEverything(repository: Repository, prefix = ""): Promise<{ listed: string[]; ignored: string[] }> {
  const call = { cwd: join(repository.root, prefix), env: prefix ? {} : locationOf(repository) };
  const list = async (...flags: string[]) => {
    const { stdout } = await runGit(["ls-files", "-z", "--exclude-standard", "--others", ...flags], call);
    return splitRecords(stdout).map((path) => prefix + path);
  };
  const [listed, left] = await Promise.all([list("--cached"), list("--ignored", "--directory")]);
  const folders = left.filter((path) => path.endsWith("/") && !isInstalledOrCached(basename(path)));
  const inFolders = folders.flatMap((folder) => namesIn(join(repository.root, folder)).map((name) => folder + name));

  const modules = (textOf(join(call.cwd, ".gitmodules")) ?? "").matchAll(/^[ \t]{0,16}path = (.{1,4096})$/gm);
  const nested = [...modules].map(([, path]) => prefix + path).filter((path) => listed.includes(path));
  const checkedOut = nested.filter((path) => statOf(join(repository.root, path, ".git")));
  const inner = await Promise.all(checkedOut.map((path) => listEverything(repository, `${path}/`)));
  return {
    listed: listed.concat(...inner.map((each) => each.listed)),
    ignored: left.concat(inFolders, ...inner.map((each) => each.ignored)),
  };
}

/** Something that is not a file, such as a pipe, is not read. */
function smallText(path: string): string {
  const file = realPathOf(path);
  const stats = file ? statOf(file) : undefined;
  if (!file || !stats?.isFile() || stats.size > most.bytes || !isReadable(file)) return "";
  const text = decodeForSearch(readFileSync(file));
  return text.includes("\0") ? "" : text;
}

async function learn(repository: Repository): Promise<string[]> {
  const { listed, ignored } = await listEverything(repository);
  const named = [...ignored, ...listed].filter((path) => !path.endsWith("/") && isSecretFile(path));
  const filtered = listed.length > 0 ? await filteredAmong(repository, listed) : [];
  const files = [...new Set([...named.filter(isEnvFile), ...named, ...filtered])].slice(0, most.files);
  if (files.length === 0) return [];

  const read = (path: string) => smallText(join(repository.root, path));
  const templates = listed.filter((path) => isEnvFile(path) && isTemplate(path));
  const examples = new Set(templates.flatMap((path) => pairsIn(path, read(path)).map(([, value]) => value)));
  // A development password is often the project's name. Masked in paths, it would hide which test failed.
  const paths = [basename(repository.root), ...listed].join("\n");
  const values = files
    .flatMap((path) => secretsIn(path, read(path)))
    .sort((one, other) => Number(other.isCertain) - Number(one.isCertain))
    .concat(filtered.slice(0, most.files).flatMap((path) => linesIn(path, read(path))))
    .slice(0, most.values)
    .filter(({ value }) => !examples.has(value) && !paths.includes(value));
  rememberSecrets(values);
  return values.map(({ value }) => value);
}

const learning = new WeakMap<Repository, Promise<string[]>>();

/** Reads the secrets in a working tree's env files and other secret files, which this process then masks everywhere. */
export function learnSecrets(repository: Repository): Promise<readonly string[]> {
  const learnt = learning.get(repository) ?? (repository.remote ? Promise.resolve([]) : learn(repository));
  learning.set(repository, learnt);
  return learnt;
}
