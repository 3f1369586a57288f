import { createHash } from "node:crypto";
import { bytesOfNames } from "@crossexamine/core/internal";
import { byUtf8 } from "./bytes.ts";

/** Git's modes for a plain file, an executable file and a symbolic link. */
export const modes = ["100644", "100755", "120000"] as const;
type Mode = (typeof modes)[number];

/** One file of a state. Its path is relative to the root of the repository. */
export interface TreeFile {
  path: string;
  mode: Mode;
  /** The content of a link is its target. */
  content: Uint8Array;
}

export interface TreeEntry {
  path: string;
  mode: Mode;
  /** Git's id of the content. */
  blob: string;
}

type Algorithm = "sha1" | "sha256";

export const algorithmOf = (id: string): Algorithm => (id.length === 64 ? "sha256" : "sha1");

export function foldersAbove(path: string): string[] {
  return [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index));
}

function objectId(type: "blob" | "tree", content: Uint8Array, algorithm: Algorithm): string {
  return createHash(algorithm).update(`${type} ${content.length}\0`).update(content).digest("hex");
}

export function entryOf({ path, mode, content }: TreeFile, algorithm: Algorithm): TreeEntry {
  return { path, mode, blob: objectId("blob", content, algorithm) };
}

/** The id that git gives a tree of these files, found without git and without writing anything. */
export function treeId(entries: readonly TreeEntry[], algorithm: Algorithm): string {
  const rows: { order: string; label: string; id: string }[] = [];
  const folders = new Map<string, TreeEntry[]>();
  for (const entry of entries) {
    const [name = "", ...below] = entry.path.split("/");
    if (below.length === 0) {
      rows.push({ order: name, label: `${entry.mode} ${name}`, id: entry.blob });
      continue;
    }
    const inside = folders.get(name) ?? [];
    inside.push({ ...entry, path: below.join("/") });
    folders.set(name, inside);
  }
  for (const [name, inside] of folders) {
    rows.push({ order: `${name}/`, label: `40000 ${name}`, id: treeId(inside, algorithm) });
  }
  rows.sort((one, other) => byUtf8(one.order, other.order));
  const content = rows.flatMap(({ label, id }) => [bytesOfNames(`${label}\0`), Buffer.from(id, "hex")]);
  return objectId("tree", Buffer.concat(content), algorithm);
}

/** `base`, with each of `paths` as `donor` has it. */
export function graft(base: readonly TreeEntry[], donor: readonly TreeEntry[], paths: readonly string[]): TreeEntry[] {
  const chosen = new Set(paths);
  const grafted = donor.filter(({ path }) => chosen.has(path));
  const files = new Set(grafted.map(({ path }) => path));
  const folders = new Set([...files].flatMap(foldersAbove));
  const givesWay = (path: string) =>
    chosen.has(path) || folders.has(path) || foldersAbove(path).some((folder) => files.has(folder));
  return [...base.filter(({ path }) => !givesWay(path)), ...grafted];
}
