import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join, relative } from "node:path";
import { inPlace, isWithin, type Mount } from "../sandbox/sandbox.ts";
import { harmlessSettings } from "./tool-settings.ts";
import type { Toolchains } from "./toolchains.ts";

/** The toolchains, and their settings without the secrets. */
export async function toolchainMounts({ readOnly }: Toolchains, scratch: string): Promise<Mount[]> {
  const settings = [...(await harmlessSettings())].map(([target, text], index) => {
    const source = join(scratch, `settings-${index}`);
    writeFileSync(source, text);
    return { source, target };
  });
  return [...readOnly.map(inPlace), ...settings];
}

/** Without mounts: a home folder that holds nothing but links to the toolchains. */
export function linkedHome(mounts: Mount[], scratch: string): string {
  const home = join(scratch, "home");
  mkdirSync(home);
  const linked: string[] = [];
  for (const { source, target } of mounts) {
    // A link inside a linked folder would be written to the real one.
    if (!isWithin(target, homedir()) || linked.some((folder) => isWithin(target, folder))) continue;
    const link = join(home, relative(homedir(), target));
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(source, link);
    linked.push(target);
  }
  return home;
}
