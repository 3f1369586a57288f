import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "@crossexamine/core";
import { runGit } from "@crossexamine/verifier/internal";
import { cloneIt } from "./address.ts";
import { type Download, startDownload } from "./download.ts";

async function ask({ gitDir, signal }: Download, ...args: string[]): Promise<string[]> {
  const env = { GIT_DIR: gitDir, GIT_CONFIG_GLOBAL: "/dev/null", GIT_CONFIG_NOSYSTEM: "1" };
  const { ok, stdout, stderr } = await runGit(args, { cwd: gitDir, env, signal });
  if (ok) return stdout.trim().split("\n");
  throw new InputError(
    `git ${args[0]} failed: ${stderr.split("\n")[0]}`,
    "Check the free disk space, and that git is 2.31 or later.",
  );
}

/** Whether a commit that only one of two neighbours reaches lacks its parents, which could hide their merge base. */
async function hasGap(download: Download, commits: string[]): Promise<boolean> {
  const file = join(download.gitDir, "shallow");
  const cut = new Set(existsSync(file) ? readFileSync(file, "utf8").match(/\w+/g) : []);
  const between = commits.slice(1).map((commit, index) => ask(download, "rev-list", `${commits[index]}...${commit}`));
  return (await Promise.all(between)).flat().some((commit) => cut.has(commit));
}

/** Fills an empty folder with the commits and the history between them, going back only as far as that takes. */
export async function fetchHistory(download: Download, commits: string[]): Promise<void> {
  const { url, limits } = download;
  const format = commits[0]?.length === 64 ? "sha256" : "sha1";
  await ask(download, "init", "--quiet", "--bare", "--template=", `--object-format=${format}`);
  const fetch = await startDownload(download);

  let depth = 2;
  await fetch([`--depth=${depth}`], commits);
  for (const id of commits) {
    const [type] = await ask(download, "cat-file", "-t", id);
    if (type !== "commit") throw new InputError(`${id} is a ${type}, not a commit`, "Give the id of a commit.");
  }
  while (await hasGap(download, commits)) {
    if (depth >= limits.generations) {
      throw new InputError(`The commits of ${url} lie more than ${limits.generations} generations apart`, cloneIt);
    }
    const more = Math.min(depth * 3, limits.generations - depth);
    await fetch([`--deepen=${more}`], commits);
    depth += more;
  }
}
