import { createPrivateKey, createPublicKey, generateKeyPairSync, type KeyObject, randomUUID } from "node:crypto";
import { existsSync, linkSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { codeOf, InputError, messageOf } from "@crossexamine/core";
import { sha256 } from "./bytes.ts";

const largestKeyFile = 64 * 1024;

const publicPartOf = (key: KeyObject) => (key.type === "public" ? key : createPublicKey(key));

/** The id by which a bundle names its signer: the SHA-256 of the public key in DER. Either key of a pair gives it. */
export const keyIdOf = (key: KeyObject): string => sha256(publicPartOf(key).export({ type: "spki", format: "der" }));

function readKey(file: string, parse: (pem: Buffer) => KeyObject, wanted: string, remedy: string): KeyObject {
  if (!existsSync(file)) throw new InputError(`There is no key at ${file}`, remedy);
  let key: KeyObject | undefined;
  try {
    if (statSync(file).size <= largestKeyFile) key = parse(readFileSync(file));
  } catch (cause) {
    if (codeOf(cause) === "EACCES") throw new InputError(`You may not read ${file}`, "Check its owner.", { cause });
  }
  if (key?.asymmetricKeyType === "ed25519") return key;
  throw new InputError(`${file} is not ${wanted} in PEM form`, remedy);
}

export function readPrivateKey(file: string): KeyObject {
  const remedy = "`openssl genpkey -algorithm ed25519 -out key.pem` makes one.";
  return readKey(file, createPrivateKey, "an unencrypted Ed25519 private key", remedy);
}

export function readPublicKey(file: string): KeyObject {
  const remedy = "Ask the bundle's author for theirs; `openssl pkey -in key.pem -pubout` prints it.";
  return readKey(file, createPublicKey, "an Ed25519 public key", remedy);
}

/** The file appears whole or not at all, and never replaces one that another process has just made. */
function writeOnce(file: string, content: string | Buffer, mode: number): void {
  const draft = `${file}.${randomUUID()}`;
  try {
    writeFileSync(draft, content, { mode, flush: true });
    linkSync(draft, file);
  } catch (error) {
    if (codeOf(error) !== "EEXIST") throw error;
  } finally {
    rmSync(draft, { force: true });
  }
}

export const publicKeyIn = (folder: string): string => join(folder, "signing-key.pub.pem");

/** Reads the signing key in `folder`, and makes one on first use. Its public key is kept beside it. */
export function ensureSigningKey(folder: string): { key: KeyObject; publicKeyFile: string; created: boolean } {
  const [file, publicKeyFile] = [join(folder, "signing-key.pem"), publicKeyIn(folder)];
  const created = !existsSync(file);
  try {
    if (created) {
      mkdirSync(folder, { recursive: true, mode: 0o700 });
      writeOnce(file, generateKeyPairSync("ed25519").privateKey.export({ type: "pkcs8", format: "pem" }), 0o600);
    }
    const key = readPrivateKey(file);
    const pem = publicPartOf(key).export({ type: "spki", format: "pem" });
    if (!existsSync(publicKeyFile) || readFileSync(publicKeyFile, "utf8") !== pem) writeFileSync(publicKeyFile, pem);
    return { key, publicKeyFile, created };
  } catch (cause) {
    if (cause instanceof InputError) throw cause;
    const remedy = "Make the folder writable, or name a key of your own.";
    throw new InputError(`No signing key can be kept in ${folder}: ${messageOf(cause)}`, remedy, { cause });
  }
}
