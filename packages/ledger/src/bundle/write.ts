import type { KeyObject } from "node:crypto";
import { type Case, holdsSecret, isSecretFile, maskCase } from "@crossexamine/core";
import { decodeForSearch } from "@crossexamine/core/internal";
import { enforceLimits, limits, packArchive } from "./archive.ts";
import { byUtf8, jsonBytes, sha256 } from "./bytes.ts";
import { casePath, extractsOf, type State, stateFolder, statesOf, textFile } from "./contents.ts";
import { seal } from "./envelope.ts";
import { format, formatVersion, type Manifest, manifestPath, type Omission } from "./manifest.ts";
import { membersOf } from "./packed.ts";
import { escapingLinks, pathFaults } from "./paths.ts";

import { type SortedState, withStandIns } from "./stand-ins.ts";
import { attestationPath, statementOf } from "./statement.ts";
import { algorithmOf, entryOf, type TreeFile } from "./tree.ts";

export interface BundleRequest {
  case: Case;
  /** The files of each of the Case's states, by tree id. */
  trees: ReadonlyMap<string, readonly TreeFile[]>;
  /** The private Ed25519 key that signs the bundle. */
  key: KeyObject;
  /** These values are masked in the Case, and files that hold one are left out. */
  knownSecrets?: readonly string[];
  /** Paths to leave out although their names do not show them to be secret, such as those that git-crypt decrypted. */
  secretFiles?: ReadonlySet<string>;
  /** Whether a file belongs to the tests, whose passwords are taken for examples unless they look generated. */
  isTest?(path: string): boolean;
  /** Paths that the user has found to hold no real secret. */
  include?: readonly string[];
}

const byPath = (one: { path: string }, other: { path: string }) => byUtf8(one.path, other.path);

const testsOf = ({ evidence }: Case) =>
  evidence.flatMap((piece) => (piece.type === "flip" ? [piece.check.test, ...(piece.check.supportFiles ?? [])] : []));

function sortOut({ name, tree }: State, request: BundleRequest): SortedState {
  const { trees, knownSecrets = [], include = [], secretFiles, isTest } = request;
  const tests = testsOf(request.case).map(({ content }) => content);
  const published = tests.join("\n");
  const files = (trees.get(tree) ?? []).toSorted(byPath);
  const placed = (path: string) => stateFolder(name) + path;
  const unsafe = new Set(pathFaults(files.map(({ path }) => placed(path))).map(({ path }) => path));
  const escaping = new Set(escapingLinks(files));

  function whyOmitted(file: TreeFile): Omission["reason"] | undefined {
    if (unsafe.has(placed(file.path))) return "unsafe_path";
    if (escaping.has(file.path)) return "escaping_link";
    if (file.content.length > limits.entryBytes) return "too_large";
    if (include.includes(file.path)) return undefined;
    const text = decodeForSearch(file.content);
    if (secretFiles?.has(file.path) || isSecretFile(file.path, () => text)) return "secret_file";
    // The Case holds its tests anyway.
    if (tests.includes(text)) return undefined;
    const options = { isTest: isTest?.(file.path), published };
    const members = membersOf(file.path, file.content);
    if (!members) return "too_large";
    const isSecret = [{ path: undefined, text }, ...members].some(
      (each) => isSecretFile(each.path ?? "", () => each.text) || holdsSecret(each.text, knownSecrets, options),
    );
    return isSecret ? "holds_secret" : undefined;
  }

  const kept: TreeFile[] = [];
  const omitted: Omission[] = [];
  for (const file of files) {
    const reason = whyOmitted(file);
    if (reason) omitted.push({ ...entryOf(file, algorithmOf(tree)), reason });
    else kept.push(file);
  }
  return { name, tree, kept, omitted };
}

/** The signed archive. Equal requests give equal bytes. Throws a `BundleRefusal` if it would be too large. */
export function writeBundle(request: BundleRequest): Uint8Array {
  const masked = maskCase(request.case, request.knownSecrets);
  const sorted = statesOf(masked).map((state) => sortOut(state, { ...request, case: masked }));
  const [bundled, states] = withStandIns(masked, sorted, request.key);
  const sources = states.flatMap(({ name, kept }) =>
    kept.map((file) => ({ ...file, path: stateFolder(name) + file.path })),
  );
  const files = [textFile(casePath, jsonBytes(bundled)), ...extractsOf(bundled), ...sources];
  enforceLimits(files.map(({ path, content }) => ({ name: path, size: content.length })));

  const manifest: Manifest = {
    format,
    formatVersion,
    states: states.map(({ name, tree, omitted }) => ({ name, tree, omitted })),
    files: files
      .toSorted(byPath)
      .map(({ path, mode, content }) => ({ path, mode, size: content.length, sha256: sha256(content) })),
  };
  const manifestFile = textFile(manifestPath, jsonBytes(manifest));
  const attestations = states.map((state) => {
    const statement = statementOf(state, bundled, manifest, sha256(manifestFile.content));
    return textFile(attestationPath(state.name), seal(statement, request.key));
  });
  return packArchive([...attestations, manifestFile, ...files]);
}
