import type { KeyObject } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import { Case } from "@crossexamine/core";
import * as z from "zod/mini";
import { packArchive, unpackArchive } from "./archive.ts";
import { parseJson, sameBytes, sha256 } from "./bytes.ts";
import { casePath, extractsOf, stateFolder, statesOf, textFile } from "./contents.ts";
import { unseal } from "./envelope.ts";
import { type Manifest, manifestPath, parseManifest } from "./manifest.ts";
import { BundleRefusal } from "./refusal.ts";
import { attestationFolder, attestationPath, Subjects, statementOf } from "./statement.ts";
import { readStates } from "./states.ts";
import type { TreeFile } from "./tree.ts";

/** A bundle whose signatures, hashes and structure are sound. Its verdict has not been judged again. */
export interface Bundle {
  case: Case;
  manifest: Manifest;
  /** The files of each state, by the tree id that the Case gives it. */
  trees: Map<string, TreeFile[]>;
}

type Entries = ReadonlyMap<string, Uint8Array>;

function contentOf(entries: Entries, path: string): Uint8Array {
  const content = entries.get(path);
  if (content) return content;
  throw new BundleRefusal("changed", `${path} is missing.`);
}

/** The signed statements by path, each of which must name this manifest. */
function readStatements(entries: Entries, manifestDigest: string, key: KeyObject): Map<string, Buffer> {
  const envelopes = [...entries].filter(([path]) => path.startsWith(attestationFolder));
  if (envelopes.length === 0) throw new BundleRefusal("bad_signature", "It holds no signature.");
  const statements = new Map(envelopes.map(([path, envelope]) => [path, unseal(envelope, key, path)]));
  for (const [path, payload] of statements) {
    const signed = parseJson(Subjects, payload, path).subject.find(({ name }) => name === manifestPath);
    if (signed?.digest.sha256 === manifestDigest) continue;
    throw new BundleRefusal("changed", `${manifestPath} is not the one that was signed.`);
  }
  return statements;
}

/** The files that the manifest lists. The archive must be exactly theirs, so that no byte goes unchecked. */
function readFiles(archive: Uint8Array, entries: Entries, manifest: Manifest): TreeFile[] {
  const files = manifest.files.map(({ path, mode, size, sha256: digest }) => {
    const content = contentOf(entries, path);
    if (content.length === size && sha256(content) === digest) return { path, mode, content };
    throw new BundleRefusal("changed", `${path} was changed after it was signed.`);
  });
  const seals = [manifestPath, ...manifest.states.map(({ name }) => attestationPath(name))];
  const expected = [...files, ...seals.map((path) => textFile(path, contentOf(entries, path)))];
  const paths = new Set(expected.map(({ path }) => path));
  if (paths.size < expected.length) throw new BundleRefusal("malformed", "The manifest lists a path twice.");
  const extra = [...entries.keys()].find((path) => !paths.has(path));
  if (extra !== undefined) throw new BundleRefusal("changed", `${extra} is not in the manifest.`);
  if (sameBytes(archive, packArchive(expected))) return files;
  throw new BundleRefusal("changed", "The archive's headers, order or modes were changed after it was signed.");
}

function checkExtracts(files: TreeFile[], bundled: Case): void {
  const folders = statesOf(bundled).map(({ name }) => stateFolder(name));
  const wanted = new Map(extractsOf(bundled).map(({ path, content }) => [path, content]));
  for (const { path, mode, content } of files) {
    if (folders.some((folder) => path.startsWith(folder))) continue;
    const own = path === casePath ? content : wanted.get(path);
    if (mode !== "100644" || !own || !sameBytes(own, content)) {
      throw new BundleRefusal("inconsistent", `${path} is not what the Case holds.`);
    }
    wanted.delete(path);
  }
  const [missing] = wanted.keys();
  if (missing !== undefined) throw new BundleRefusal("inconsistent", `${missing} is missing.`);
}

/** Checks a bundle in memory against a trusted public key, or throws a `BundleRefusal`. Nothing is written or run. */
export function readBundle(archive: Uint8Array, key: KeyObject): Bundle {
  const entries = unpackArchive(archive);
  const manifestBytes = entries.get(manifestPath);
  if (!manifestBytes) throw new BundleRefusal("malformed", `It is not a bundle: ${manifestPath} is missing.`);
  const manifestDigest = sha256(manifestBytes);
  const statements = readStatements(entries, manifestDigest, key);
  const manifest = parseManifest(manifestBytes);
  const files = readFiles(archive, entries, manifest);

  const bundled = parseJson(Case, contentOf(entries, casePath), casePath);
  const trees = readStates(files, manifest, bundled);
  checkExtracts(files, bundled);
  for (const state of statesOf(bundled)) {
    const path = attestationPath(state.name);
    const signed = parseJson(z.unknown(), contentOf(statements, path), path);
    if (isDeepStrictEqual(signed, statementOf(state, bundled, manifest, manifestDigest))) continue;
    throw new BundleRefusal("inconsistent", `${path} does not state what the Case holds.`);
  }
  return { case: bundled, manifest, trees };
}
