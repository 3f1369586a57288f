import { constants, copyFileSync, mkdirSync, utimesSync } from "node:fs";
import { dirname, join } from "node:path";
import { statOf } from "@crossexamine/ecosystems/kit";
import { isReadable } from "../snapshot/working-files.ts";
import type { Checkout } from "./checkout.ts";
import { isRealFolder, writeInside } from "./files.ts";
import { setFolderModes } from "./modes-and-times.ts";
import type { Provisions } from "./provisions.ts";

/** A larger file takes long to copy, so it is mounted over an empty one where the sandbox can do that. */
const mostCopiedBytes = 2 * 1024 ** 3;

/** A file that was left out holds no more secrets than a snapshot may, so it can stand in for itself. */
const lentBy = ({ leftOut, standIns }: Provisions, root: string) =>
  leftOut.filter((path) => standIns.includes(path) && isRealFolder(root, dirname(path)));

export const lentByMount = (provisions: Provisions, root: string): string[] =>
  lentBy(provisions, root).filter((path) => (statOf(join(root, path))?.size ?? 0) > mostCopiedBytes);

/** Whether the checkout has nothing at this path, and no file or link on the way to it. */
export function hasRoomFor({ files }: Checkout, path: string): boolean {
  let folder = dirname(path);
  while (!statOf(join(files, folder))) folder = dirname(folder);
  return isRealFolder(files, folder) && !statOf(join(files, path));
}

function copyFile(from: string, to: string): void {
  const stats = statOf(from);
  if (!stats?.isFile() || !isReadable(from)) return;
  mkdirSync(dirname(to), { recursive: true });
  copyFileSync(from, to, constants.COPYFILE_FICLONE);
  utimesSync(to, stats.atime, stats.mtime);
}

/** Puts into `target`, which is the checkout or a layer over it, the files and folders that no snapshot has. */
export function placeExtras(checkout: Checkout, target: string, provisions: Provisions, hasMounts = true): void {
  const { root } = checkout.snapshot.repository;
  const { facts, live, harmless, grants, standIns } = provisions;
  const mounted = hasMounts ? lentByMount(provisions, root) : [];
  const lent = lentBy(provisions, root).filter((path) => !mounted.includes(path));
  const fits = (path: string) => hasRoomFor(checkout, path);
  for (const folder of facts.emptyFolders.filter(fits)) mkdirSync(join(target, folder), { recursive: true });
  for (const path of [...harmless, ...lent, ...grants.envFiles].filter(fits))
    copyFile(join(root, path), join(target, path));
  for (const path of standIns.filter((each) => fits(each) && !statOf(join(target, each)))) {
    if (statOf(join(root, path))?.isDirectory()) mkdirSync(join(target, path), { recursive: true });
    else writeInside(target, path, "");
  }
  if (live) for (const copy of new Set([checkout.files, target])) setFolderModes(copy, facts.folders, live);
}
