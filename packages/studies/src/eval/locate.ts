import { existsSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { InputError } from "@crossexamine/core";
import { isRemote } from "@crossexamine/prover";

const ownerAndName = /^[a-z\d][\w-]*\/(?!\.+$)[\w.-]+$/i;

/** Finds the folder or address that an entry's `repo` means. With `checkouts`, `owner/name` never becomes an address. */
export function locateRepository(repo: string, from: { manifestDir: string; checkouts?: string }): string {
  if (isRemote(repo)) return repo;
  const { manifestDir, checkouts } = from;
  const isShort = ownerAndName.test(repo);
  const clones = isShort && checkouts !== undefined ? [repo, basename(repo)].map((to) => resolve(checkouts, to)) : [];
  const folders = [...clones, resolve(manifestDir, repo)];
  const found = folders.find((folder) => existsSync(isShort ? join(folder, ".git") : folder));
  if (found) return found;
  if (isShort && checkouts === undefined) return `https://github.com/${repo}`;
  throw new InputError(`There is no checkout at ${folders.join(" or ")}`, "Clone it there, or mend the manifest.");
}
