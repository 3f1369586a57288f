import { copyFileSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join, relative } from "node:path";
import { isWithin } from "@crossexamine/core";
import { type OwnHome, toolchains } from "@crossexamine/ecosystems";
import { namesIn } from "@crossexamine/ecosystems/kit";
import { removeTree } from "@crossexamine/watchdog";

import { inPlace, type Mount } from "../sandbox/sandbox.ts";
import { clearWayTo, writeInside } from "./files.ts";
import type { Toolchains } from "./toolchains.ts";

/** The toolchains, and their settings without the secrets. */
export async function toolchainMounts({ readOnly }: Toolchains, scratch: string): Promise<Mount[]> {
  const settings = [...(await toolchains.settings())].map(([target, text], index) => {
    const source = join(scratch, `settings-${index}`);
    writeFileSync(source, text);
    return { source, target };
  });
  return [...readOnly.map(inPlace), ...settings];
}

const isSettings = ({ source, target }: Mount) => source !== target;

/** Fills `standIn` with what the mounts would show of the `real` folder. */
export function imitate(real: string, standIn: string, mounts: Mount[]): string {
  mkdirSync(standIn);
  const placed: string[] = [];
  for (const mount of mounts) {
    // Whatever is put inside a linked folder would land in the real one.
    if (!isWithin(mount.target, real) || placed.some((folder) => isWithin(mount.target, folder))) continue;
    const path = join(standIn, relative(real, mount.target));
    mkdirSync(dirname(path), { recursive: true });
    (isSettings(mount) ? copyFileSync : symlinkSync)(mount.source, path);
    placed.push(mount.target);
  }
  return standIn;
}

/** Without mounts: a home folder that holds nothing but links to the toolchains. */
export const linkedHome = (mounts: Mount[], scratch: string): string =>
  imitate(homedir(), join(scratch, "home"), mounts);

/** Makes a tool's writable home in `folder`, which may hold whatever the last run of this copy left there. */
export function layOutHome(folder: string, { files, links, keeps }: OwnHome): void {
  for (const name of namesIn(folder).filter((each) => !keeps.includes(each))) removeTree(join(folder, name));
  for (const [path, text] of Object.entries(files)) writeInside(folder, path, text);
  for (const [path, target] of Object.entries(links)) symlinkSync(target, clearWayTo(folder, path));
}
