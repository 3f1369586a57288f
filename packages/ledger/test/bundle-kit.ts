import { generateKeyPairSync } from "node:crypto";
import { unzipSync } from "fflate";
import { packArchive } from "../src/bundle/archive.ts";
import { jsonBytes, sha256, textOf } from "../src/bundle/bytes.ts";
import { statesOf, textFile } from "../src/bundle/contents.ts";
import { seal } from "../src/bundle/envelope.ts";
import { readBundle, writeBundle } from "../src/bundle/index.ts";
import { statementOf } from "../src/bundle/statement.ts";
import { entryOf, treeId } from "../src/bundle/tree.ts";

export const { privateKey, publicKey } = generateKeyPairSync("ed25519");

export const link = (path, target) => ({ ...textFile(path, target), mode: "120000" });

/** A bundle of one green run on these files. */
export function bundleOf(files, options = {}) {
  const tree = treeId(
    files.map((file) => entryOf(file, "sha1")),
    "sha1",
  );
  const run = {
    type: "run",
    check: { type: "command", kind: "test", argv: ["npm", "test"], cwd: ".", foundIn: "manifest" },
    ...{ role: "subject", tree, isolation: "bwrap", ending: "exited", exitCode: 0, output: "ok\n", durationMs: 1 },
    reading: { summaries: [], failures: [], obstacles: [] },
  };
  const bundled = {
    id: "0123456789ab",
    createdAt: "2026-01-01T00:00:00.000Z",
    claim: { kind: "tests_pass", text: "All tests pass." },
    verdict: "proven",
    reason: { code: "rerun_passed", message: "The check passed." },
    evidence: [run],
    origin: { via: "examine" },
  };
  return writeBundle({ case: bundled, trees: new Map([[tree, files]]), key: privateKey, ...options });
}

/** What a dishonest author could do with their own key: change the files, and sign the result. */
export function signedAgain(archive, { files: changeFiles = (all) => all, manifest: changes = {}, predicate = {} }) {
  const entries = unzipSync(archive);
  const { case: bundled, manifest: old } = readBundle(archive, publicKey);
  const files = changeFiles(old.files.map(({ path, mode }) => ({ path, mode, content: entries[path] })));
  const listed = files.map(({ path, mode, content }) => ({
    path,
    mode,
    size: content.length,
    sha256: sha256(content),
  }));
  const manifest = { ...old, files: listed, ...changes };
  const attestations = statesOf(bundled).map((state) => {
    const statement = statementOf(state, bundled, manifest, sha256(jsonBytes(manifest)));
    Object.assign(statement.predicate, predicate);
    return textFile(`attestations/${state.name}.dsse.json`, seal(statement, privateKey));
  });
  return packArchive([...files, ...attestations, textFile("manifest.json", jsonBytes(manifest))]);
}

export function refusalOf(archive, key = publicKey) {
  try {
    readBundle(archive, key);
    return "accepted";
  } catch (error) {
    if (error.name !== "BundleRefusal") throw error;
    return `${error.code}: ${error.message}`;
  }
}

export { textFile, textOf };
