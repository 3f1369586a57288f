import { execFileSync, spawnSync } from "node:child_process";
import { generateKeyPairSync } from "node:crypto";
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { gitEnv, gitRepo, requireTools, skipWithout, tempDir, writeFiles } from "@crossexamine/testkit";
import { unzipSync, zipSync } from "fflate";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import {
  bundleLimits,
  ensureSigningKey,
  keyIdOf,
  readBundle,
  readPrivateKey,
  readPublicKey,
} from "../src/bundle/index.ts";
import { entryOf, treeId } from "../src/bundle/tree.ts";
import { bundleOf, link, publicKey, refusalOf, signedAgain, textFile, textOf } from "./bundle-kit.ts";

const files = [
  textFile("src/a.js", "1\n"),
  textFile("src.js", Buffer.of(0, 255, 13, 10)),
  textFile("src-b/café.js", "2\n"),
  { ...textFile("run.sh", "#!/bin/sh\n"), mode: "100755" },
  link("src/main.js", "../src.js"),
];
const archive = bundleOf(files);
const omittedBy = (...given) =>
  Object.fromEntries(
    readBundle(bundleOf(...given), publicKey).manifest.states[0].omitted.map(({ path, reason }) => [path, reason]),
  );

test("equal input gives equal bytes, in any order and time zone", () => {
  onTestFinished(() => vi.unstubAllEnvs());
  vi.stubEnv("TZ", "Pacific/Kiritimati");
  expect(Buffer.from(bundleOf(files.toReversed())).equals(archive)).toBe(true);
});

test("unzip and git find the tree that the manifest names", (context) => {
  if (spawnSync("unzip", ["-v"]).status !== 0) skipWithout(context, "unzip");
  const folder = tempDir({ "bundle.zip": archive });
  const env = { PATH: process.env.PATH, LC_ALL: "C.UTF-8", ...gitEnv };
  const script = "unzip -q bundle.zip && cd states/subject && git init -q && git add --all && git write-tree";
  const tree = execFileSync("sh", ["-c", script], { cwd: folder, env, encoding: "utf8" }).trim();
  expect(JSON.parse(readFileSync(join(folder, "manifest.json"), "utf8")).states[0].tree).toBe(tree);
});

test("openssl accepts the signature, and its keys work", (context) => {
  if (!/^OpenSSL [3-9]/.test(spawnSync("openssl", ["version"]).stdout)) skipWithout(context, "OpenSSL 3");
  const cwd = tempDir();
  const openssl = (line) => execFileSync("openssl", line.split(" "), { cwd, encoding: "utf8" });
  openssl("genpkey -algorithm ed25519 -out key.pem");
  openssl("pkey -in key.pem -pubout -out public.pem");
  const signed = bundleOf(files, { key: readPrivateKey(join(cwd, "key.pem")) });
  expect(refusalOf(signed, readPublicKey(join(cwd, "public.pem")))).toBe("accepted");

  const { payloadType, payload, signatures } = JSON.parse(textOf(unzipSync(signed)["attestations/subject.dsse.json"]));
  const body = Buffer.from(payload, "base64");
  const message = `DSSEv1 ${payloadType.length} ${payloadType} ${body.length} ${body}`;
  writeFiles(cwd, { message, signature: Buffer.from(signatures[0].sig, "base64") });
  expect(openssl("pkeyutl -verify -pubin -inkey public.pem -rawin -in message -sigfile signature")).toMatch(/Success/);
  expect(JSON.parse(body).predicate.result).toBe("PASSED");
});

test("a key is made once, and only its owner can read it", () => {
  const folder = join(tempDir(), "settings");
  const [first, second] = [ensureSigningKey(folder), ensureSigningKey(folder)];
  expect([first.created, second.created]).toEqual([true, false]);
  expect(keyIdOf(readPublicKey(first.publicKeyFile))).toBe(keyIdOf(second.key));
  expect(statSync(join(folder, "signing-key.pem")).mode & 0o777).toBe(0o600);
  expect(() => readPrivateKey(first.publicKeyFile)).toThrow(/not an unencrypted Ed25519 private key/);
  const curve = generateKeyPairSync("ec", { namedCurve: "P-256" }).publicKey.export({ type: "spki", format: "pem" });
  expect(() => readPublicKey(join(tempDir({ curve }), "curve"))).toThrow(/not an Ed25519 public key/);
});

describe("what stays out", () => {
  const token = `ghp_${"a1B2".repeat(9)}`;
  const withSecrets = Object.entries({
    ".env.local": "A=1",
    "deploy/id_ed25519": "x",
    ".npmrc": "//host/:_authToken=abc",
    "client.js": `const key = "${token}";`,
    "notes.txt": "it is swordfish9",
    ".env.example": "A=",
    "web/.npmrc": "//host/:_authToken=$".concat("{NPM_TOKEN}"),
  }).map(([path, content]) => textFile(path, content));

  test("secret files, and files that hold a secret", () => {
    const options = { knownSecrets: ["swordfish9"] };
    expect(omittedBy(withSecrets, options)).toEqual({
      ".env.local": "secret_file",
      ".npmrc": "secret_file",
      "deploy/id_ed25519": "secret_file",
      "client.js": "holds_secret",
      "notes.txt": "holds_secret",
    });
    expect(textOf(bundleOf(withSecrets, options))).not.toMatch(/ghp_|swordfish/);
    expect(omittedBy(withSecrets, { include: ["client.js"] })).not.toHaveProperty(["client.js"]);
  });

  test("every id against which a guess at a secret file could be tested", () => {
    const files = [textFile("a.js", "1\n"), textFile(".env", "PIN=1234\n")];
    const archive = bundleOf(files);
    const entries = files.map((file) => entryOf(file, "sha1"));
    for (const id of [entries[1].blob, treeId(entries, "sha1")]) expect(textOf(archive)).not.toContain(id);
    const { manifest, trees } = readBundle(archive, publicKey);
    expect(manifest.states[0].tree).not.toBe(treeId(entries, "sha1"));
    expect(trees.get(manifest.states[0].tree).map(({ path }) => path)).toEqual(["a.js"]);
  });

  test("archives and UTF-16 files that hold a secret, but no source that holds an example", () => {
    const files = Object.entries({
      "backup.zip": zipSync({ "app/.env": Buffer.from("A=1") }),
      "log.gz": gzipSync(`${token} `.repeat(9)),
      "wide.txt": Buffer.from(`\uFEFF${token}`, "utf16le"),
      "plain.zip": zipSync({ "a.txt": Buffer.from("A=1") }),
      "db.js": 'connect("postgres://postgres:postgres@localhost");',
    }).map(([path, content]) => textFile(path, content));
    expect(Object.keys(omittedBy(files))).toEqual(["backup.zip", "log.gz", "wide.txt"]);
  });

  test("an archive with a secret in an archive, or one that cannot be searched to its end", () => {
    const tarOf = (files) => execFileSync("tar", ["-cf", "-", ...Object.keys(files)], { cwd: tempDir(files) });
    const nested = (depth) => (depth === 0 ? Buffer.from("A=1") : gzipSync(nested(depth - 1)));
    const files = Object.entries({
      "backup.zip": zipSync({ "app.zip": zipSync({ ".env": Buffer.from("A=1") }) }),
      "logs.zip": zipSync({ "old.gz": gzipSync(`${token} `.repeat(9)) }),
      "cut.gz": gzipSync(`${token} `.repeat(9)).subarray(0, -8),
      "dump.gz": gzipSync(Buffer.concat([Buffer.from(`${token} `.repeat(9)), Buffer.alloc(bundleLimits.entryBytes)])),
      "home.tgz": gzipSync(tarOf({ "a.txt": "a", ".env": "A=1" })),
      "plain.tar": tarOf({ "a.txt": "a", "b.gz": nested(1) }),
      "endless.gz": nested(20),
      "plain.gz": nested(3),
    }).map(([path, content]) => textFile(path, content));
    expect(omittedBy(files)).toEqual({
      "backup.zip": "holds_secret",
      "logs.zip": "holds_secret",
      "cut.gz": "holds_secret",
      "dump.gz": "too_large",
      "home.tgz": "holds_secret",
      "endless.gz": "too_large",
    });
  });

  test.for(["xz", "bzip2", "zstd"])(
    "what %s packed, which cannot be searched, unless it is included",
    (tool, context) => {
      requireTools(context, tool);
      const packed = execFileSync(tool, ["-c"], { input: `${token} `.repeat(9) });
      const files = [textFile("backup", packed), textFile("backups.zip", zipSync({ monday: packed }))];
      expect(omittedBy(files)).toEqual({ backup: "too_large", "backups.zip": "too_large" });
      expect(omittedBy(files, { include: ["backup"] })).toEqual({ "backups.zip": "too_large" });
    },
  );

  test("a ZIP file that has lost its directory, and a Brotli file", () => {
    const secret = Buffer.from(`${token} `.repeat(9));
    const files = [
      textFile("cut.zip", zipSync({ log: secret }).subarray(0, -30)),
      textFile("log.br", brotliCompressSync(secret)),
    ];
    expect(omittedBy(files)).toEqual({ "cut.zip": "too_large", "log.br": "too_large" });
  });

  test("a file whose name is not UTF-8, which still counts in git's id of the tree", () => {
    const files = [textFile("caf\uDCE9", ""), textFile("caf\u{FF21}", "")];
    expect(omittedBy(files)).toEqual({ "caf\uDCE9": "unsafe_path" });
    const entries = files.map((file) => entryOf(file, "sha1"));
    const input = Buffer.from(
      ["caf\xe9", "caf\xef\xbc\xa1"].map((name) => `100644 blob ${entries[0].blob}\t${name}\n`).join(""),
      "latin1",
    );
    expect(treeId(entries, "sha1")).toBe(
      execFileSync("git", ["mktree", "--missing"], { cwd: gitRepo({}).root, input, encoding: "utf8" }).trim(),
    );
  });

  test("links that escape, even through another link, and names that clash", () => {
    const links = [link("a/top", ".."), link("up", "a/top/.."), link("root", "/"), link("loop", "loop")];
    expect(omittedBy([...links, textFile("README", ""), textFile("readme", "")])).toEqual({
      up: "escaping_link",
      root: "escaping_link",
      loop: "escaping_link",
      readme: "unsafe_path",
    });
  });
});

describe("it refuses", () => {
  const zipWith = (extra) => zipSync({ ...unzipSync(archive), ...extra }, { level: 0 });
  const adding = (file) => signedAgain(archive, { files: (all) => [...all, file] });

  test("a change to any one byte", () => {
    const small = bundleOf(files.slice(0, 1));
    const accepted = [...small.keys()].filter((at) => refusalOf(small.with(at, small[at] ^ 1)) === "accepted");
    expect([refusalOf(small), accepted]).toEqual(["accepted", []]);
  });

  test("bytes that were added or cut off", () => {
    expect(refusalOf(Buffer.concat([archive, Buffer.from("x")]))).toMatch(/^changed/);
    for (const length of [0, 10, archive.length - 1]) {
      expect(refusalOf(archive.slice(0, length))).toMatch(/^malformed/);
    }
  });

  test("another key", () => {
    expect(refusalOf(archive, generateKeyPairSync("ed25519").publicKey)).toMatch(/^wrong_key/);
  });

  test("an extra, duplicate or compressed entry", () => {
    expect(refusalOf(zipWith({ "extra.txt": Buffer.of() }))).toBe("changed: extra.txt is not in the manifest.");
    const twice = Buffer.from(zipWith({ "case.jsoX": Buffer.of() })).toString("latin1");
    expect(refusalOf(Buffer.from(twice.replaceAll("case.jsoX", "case.json"), "latin1"))).toMatch(/is there twice/);
    expect(refusalOf(zipSync(unzipSync(archive)))).toMatch(/is compressed/);
  });

  test.each([
    "../../x",
    "src/../../../../x",
    "./x",
    "a//x",
    "a\\x",
    ".GIT/config",
    "SRC/A.js",
    "src/main.js/x",
    "src-b/cafe\u0301.js",
  ])("the signed path %s", (path) =>
    expect(refusalOf(adding(textFile(`states/subject/${path}`, "")))).toMatch(/^unsafe_path/),
  );

  test("a signed absolute path, and a signed link that escapes", () => {
    expect(refusalOf(adding(textFile("/x", "")))).toMatch(/^unsafe_path.*escapes/);
    expect(refusalOf(adding(link("states/subject/out", "../../case.json")))).toMatch(/^unsafe_path.*escapes/);
  });

  test("signed files that are not the Case's", () => {
    expect(refusalOf(adding(textFile("states/subject/more.js", "")))).toMatch(/^inconsistent.*is not the tree/);
    expect(refusalOf(adding(textFile("logs/009-subject.log", "")))).toMatch(/^inconsistent.*not what the Case holds/);
    expect(refusalOf(signedAgain(archive, { predicate: { result: "FAILED" } }))).toMatch(/does not state/);
  });

  test("a later format", () => {
    expect(refusalOf(signedAgain(archive, { manifest: { formatVersion: 2 } }))).toMatch(/^unknown_version.*Upgrade/);
  });

  test("too large an entry, and too many entries", () => {
    expect(refusalOf(zipWith({ large: new Uint8Array(bundleLimits.entryBytes + 1) }))).toMatch(/^too_large/);
    const many = Array.from({ length: bundleLimits.entries }, (_, number) => [`f${number}`, Buffer.of()]);
    expect(refusalOf(zipWith(Object.fromEntries(many)))).toMatch(/^too_large/);
  });
});
