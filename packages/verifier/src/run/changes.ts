import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { isSecretFile, maskSecrets, type RunChanges } from "@crossexamine/core";
import { statOf } from "@crossexamine/ecosystems/kit";
import { joinRecords, splitRecords } from "../git/run-git.ts";
import { secretFilesOf } from "../secrets/secret-files.ts";
import { parseChanges } from "../snapshot/read.ts";
import { copyIndex, storeGit, storeOf, withScratch } from "../snapshot/store.ts";
import { listFiles } from "../snapshot/working-files.ts";
import { type Checkout, checkoutGit, indexOf } from "./checkout.ts";

const diffCharacters = 3_000;

/** Lists a checkout's untracked files by the rules that the working tree follows. */
export function listUntracked(checkout: Checkout, flags: string[] = []): Promise<string[]> {
  const { repository } = checkout.snapshot;
  const usersRules = join(repository.commonDir, "info", "exclude");
  const env = { GIT_DIR: storeOf(repository), GIT_INDEX_FILE: indexOf(checkout), GIT_WORK_TREE: checkout.files };
  const rules = statOf(usersRules) ? [`--exclude-from=${usersRules}`] : [];
  return listFiles(checkout.files, ["--others", ...rules, ...flags], { env });
}

/** The files that may differ from the snapshot's, each with the time of its last change. */
async function candidatesIn(checkout: Checkout): Promise<Map<string, number | undefined>> {
  const touched = checkoutGit(checkout, ["diff-files", "-z", "--name-only"]).then(splitRecords);
  const paths = (await Promise.all([touched, listUntracked(checkout)])).flat();
  return new Map(paths.map((path) => [path, statOf(join(checkout.files, path))?.ctimeMs]));
}

function compare(checkout: Checkout, paths: string[], secrets: string[]): Promise<RunChanges> {
  const { repository, tree } = checkout.snapshot;
  return withScratch(repository, async (scratch) => {
    const config = { "core.fileMode": "false" };
    const call = {
      indexFile: join(scratch, "index"),
      objectsIn: join(scratch, "objects"),
      workTree: checkout.files,
      config,
    };
    mkdirSync(call.objectsIn);
    copyIndex(indexOf(checkout), call.indexFile);
    const update = ["update-index", "--add", "--remove", "--replace", "-z", "--stdin"];
    await storeGit(repository, update, { ...call, input: joinRecords(paths) });
    const secret = [...(await secretFilesOf(checkout.snapshot)), ...paths.filter((path) => isSecretFile(path))];
    const hidden = paths.filter((path) => secret.includes(path)).map((path) => `:(top,exclude,literal)${path}`);
    const diff = (...args: string[]) => storeGit(repository, ["diff-index", "--cached", ...args], call);
    const [names, patch] = await Promise.all([
      diff("-z", "--name-status", tree),
      diff("--unified=1", tree, "--", ...hidden),
    ]);
    // Masking comes before the last cut, which could otherwise leave half a secret.
    const start = patch.slice(0, diffCharacters * 20).replace(/^(?:diff --git|index) .*\n/gm, "");
    return { files: parseChanges(names), diff: maskSecrets(start, secrets).slice(0, diffCharacters) };
  });
}

/** Call this before the command. What it returns says afterwards what changed, or undefined if git cannot tell. */
export async function watchChanges(checkout: Checkout, secrets: string[]) {
  const before = await candidatesIn(checkout);
  return async (): Promise<RunChanges | undefined> => {
    try {
      const after = [...(await candidatesIn(checkout))];
      const paths = after
        .filter(([path, time]) => !before.has(path) || before.get(path) !== time)
        .map(([path]) => path);
      return paths.length === 0 ? { files: [], diff: "" } : await compare(checkout, paths, secrets);
    } catch {
      return undefined;
    }
  };
}
