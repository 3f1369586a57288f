import { createHash } from "node:crypto";
import { appendFileSync, existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { deflateSync } from "node:zlib";
import { pathsIn, statOf, textOf } from "@crossexamine/ecosystems/kit";
import { removeTree } from "@crossexamine/watchdog";
import { copyIndex, storeGit, verbatimAttributes } from "../snapshot/store.ts";
import { ignoredByDefault } from "../snapshot/working-files.ts";
import { type Checkout, indexOf, ruleFor } from "./checkout.ts";
import { writeInside } from "./files.ts";

// Many checks call git. The copy gets a repository that is made anew for each run, and shares nothing with the user's.

const mostPacks = 16;
/** A large file that keeps changing would otherwise be in every pack. */
const mostAddedBytes = 32 * 1024 * 1024;
const branch = "snapshot";
const author = { name: "Crossexamine", email: "snapshot@crossexamine.invalid" };

/** What all packs but the largest take. */
function addedBytes(objects: string): number {
  const sizes = pathsIn(join(objects, "pack")).map((path) => (path.endsWith(".pack") && statOf(path)?.size) || 0);
  return sizes.reduce((total, size) => total + size, 0) - Math.max(0, ...sizes);
}

/** Packs the snapshot's objects beside the checkout, adding only what its last snapshot lacked. Returns the folder. */
export async function packObjects({ snapshot, folder }: Checkout): Promise<string> {
  const objects = join(folder, "objects");
  const record = join(folder, "packed-trees");
  const packed = textOf(record)?.split("\n").slice(0, -1) ?? [];
  if (packed.includes(snapshot.tree)) return objects;
  async function pack(base?: string): Promise<void> {
    if (!base) {
      for (const path of [objects, record]) removeTree(path);
      mkdirSync(join(objects, "pack"), { recursive: true });
    }
    const args = ["pack-objects", "--revs", "--quiet", "--window=0", "--compression=0", join(objects, "pack", "pack")];
    const input = `${snapshot.tree}\n${base ? `^${base}\n` : ""}`;
    await storeGit(snapshot.repository, args, { input, objectsIn: objects });
  }
  const hasRoom = packed.length < mostPacks && addedBytes(objects) < mostAddedBytes;
  // The store may have dropped the last snapshot since.
  await (hasRoom ? pack(packed.at(-1)).catch(() => pack()) : pack());
  appendFileSync(record, `${snapshot.tree}\n`);
  return objects;
}

/** An overlay changes a file's device and inode, so the index can be trusted only for sizes and times. */
const configOf = (format: string) => `[core]
repositoryFormatVersion = ${format === "sha1" ? 0 : 1}
checkStat = minimal
trustctime = false
${format === "sha1" ? "" : `[extensions]\nobjectFormat = ${format}`}
[user]
name = ${author.name}
email = ${author.email}
[gc]
auto = 0
`;

/** The same tree always gives the same commit. */
function commitOf(tree: string, format: string): { id: string; stored: Buffer } {
  const signature = `${author.name} <${author.email}> 1000000000 +0000`;
  const body = `tree ${tree}\nauthor ${signature}\ncommitter ${signature}\n\nchore: snapshot\n`;
  const object = `commit ${body.length}\0${body}`;
  return { id: createHash(format).update(object).digest("hex"), stored: deflateSync(object) };
}

/** The user's own rules, and one for each path that the copy has beside the snapshot. */
export function ignoreRulesOf({ snapshot }: Checkout, extras: string[]): string {
  const users = textOf(join(snapshot.repository.commonDir, "info", "exclude")) ?? "";
  const rules = extras.map((path) => ruleFor(path).replace(/[\uFFFD\n]+/g, "*"));
  return `${[users, ...ignoredByDefault, ...rules].join("\n")}\n`;
}

/** Writes `.git` into `target`. The command finds the packed objects at `objects`, where it can only read them. */
export function placeRepository(checkout: Checkout, target: string, objects: string, extras: string[]): void {
  const { tree } = checkout.snapshot;
  const format = tree.length === 40 ? "sha1" : "sha256";
  const commit = commitOf(tree, format);
  const files = {
    HEAD: `ref: refs/heads/${branch}\n`,
    config: configOf(format),
    [`refs/heads/${branch}`]: `${commit.id}\n`,
    "info/attributes": verbatimAttributes,
    "info/exclude": ignoreRulesOf(checkout, extras),
    "objects/info/alternates": `${objects}\n`,
    [`objects/${commit.id.slice(0, 2)}/${commit.id.slice(2)}`]: commit.stored,
  };
  const gitDir = join(target, ".git");
  removeTree(gitDir);
  for (const folder of ["hooks", "refs/tags", "objects/pack"]) mkdirSync(join(gitDir, folder), { recursive: true });
  for (const [path, content] of Object.entries(files)) writeInside(gitDir, path, content);
  if (existsSync(indexOf(checkout))) copyIndex(indexOf(checkout), join(gitDir, "index"));
}
