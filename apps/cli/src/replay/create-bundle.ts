import type { KeyObject } from "node:crypto";
import { dirname, resolve } from "node:path";
import { type Case, InputError, secretValues } from "@crossexamine/core";
import { ensureSigningKey, keyIdOf, readPrivateKey, statesOf } from "@crossexamine/ledger/bundle";
import type { ReviewedCase } from "@crossexamine/prover";
import { createBundle } from "@crossexamine/prover";
import { oneLine } from "@crossexamine/report";
import { userSettingsPath } from "@crossexamine/settings";
import { exitCodes } from "../exit-codes.ts";
import { checkOutputFile, writeOutputFile } from "../io/output-file.ts";
import { printJson, printLines, warn } from "../io/print.ts";
import { findPlace, type Place } from "../place.ts";
import { bundleKind } from "./bundle-file.ts";
import { describeOmissions, omissionsIn } from "./describe.ts";
import { reviewCases } from "./find-case.ts";
import { type SourceOptions, withStates } from "./sources.ts";

interface CreateOptions extends SourceOptions {
  out?: string;
  key?: string;
  include?: string[];
  json?: boolean;
}

const includeAdvice = "A rerun may need these. If a secret is only an example, keep its file with --include PATH.";

function onlyCase(reviewed: ReviewedCase[], name: string): ReviewedCase {
  const ran = reviewed.filter(({ stored }) => statesOf(stored).length > 0);
  const [first, second] = ran.length > 0 ? ran : reviewed.slice(0, 1);
  if (first && !second) return first;
  const ids = ran.map(({ stored }) => stored.id).join(", ");
  throw new InputError(`${name} holds several Cases, and a bundle holds one`, `Name one of them: ${ids}.`);
}

function signingKey(file: string | undefined): { key: KeyObject; publicKeyFile?: string; created?: boolean } {
  return file === undefined ? ensureSigningKey(dirname(userSettingsPath(process.env))) : { key: readPrivateKey(file) };
}

const notSigned = ({ stored, review }: ReviewedCase) =>
  `Case ${stored.id} was not signed. ${review.differences.join(" ")}`;

async function sign(stored: Case, place: Place, options: CreateOptions) {
  const { key, ...keyFacts } = signingKey(options.key);
  const request = { key, include: options.include, knownSecrets: secretValues(process.env) };
  const bundle = await withStates(stored, place, options, (states) => createBundle(stored, { ...request, states }));
  return { ...bundle, ...keyFacts, stored, keyId: keyIdOf(key) };
}

/** A signed bundle in memory. It prints nothing. */
export async function makeBundle(name: string, options: CreateOptions) {
  const place = await findPlace(options.repo);
  const reviewed = onlyCase(reviewCases(name, place), name);
  if (reviewed.review.status === "differs") throw new InputError(notSigned(reviewed), "Examine the claim again.");
  return sign(reviewed.stored, place, options);
}

export async function createBundleFile(name: string, options: CreateOptions): Promise<void> {
  const place = await findPlace(options.repo);
  const reviewed = onlyCase(reviewCases(name, place), name);
  const { stored, review, unknown } = reviewed;
  if (review.status === "differs") {
    warn(notSigned(reviewed));
    process.exitCode = exitCodes.objection;
    return;
  }
  if (unknown) warn(`Your ledger has no Case ${stored.id}: you are signing runs that were not recorded here.`);
  // The id of a Case from a file could be any text.
  const file = resolve(options.out ?? `cx-${stored.id.replace(/\W/g, "_")}.zip`);
  checkOutputFile(file, bundleKind);
  const { archive, manifest, keyId, publicKeyFile, created } = await sign(stored, place, options);
  writeOutputFile(file, bundleKind, archive);

  const omitted = omissionsIn(manifest);
  if (options.json) return printJson({ file, caseId: stored.id, bytes: archive.length, keyId, publicKeyFile, omitted });
  const keyLine = publicKeyFile
    ? `${created ? "Made a signing key. " : ""}Others need your public key to check it: ${publicKeyFile}`
    : `Others need your public key to check it: openssl pkey -in ${options.key} -pubout`;
  printLines([
    oneLine(`Wrote ${file}: Case ${stored.id} (${stored.verdict}), signed with key ${keyId.slice(0, 16)}.`, 1000),
    ...describeOmissions(omitted),
    ...(omitted.some(({ reason }) => reason === "holds_secret") ? [includeAdvice] : []),
    oneLine(keyLine, 1000),
  ]);
}
