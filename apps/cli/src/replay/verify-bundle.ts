import type { KeyObject } from "node:crypto";
import { existsSync } from "node:fs";
import { dirname } from "node:path";
import { InputError, maskCase, maskSecrets, secretValues } from "@crossexamine/core";
import { BundleRefusal, keyIdOf, publicKeyIn, readPublicKey } from "@crossexamine/ledger/bundle";
import { asReported, type Rerun, rerunBundle, type VerifiedBundle, verifyBundle } from "@crossexamine/prover";
import { buildReport, oneLine, renderCase } from "@crossexamine/report";
import { userSettingsPath } from "@crossexamine/settings";
import { ownSettings } from "@crossexamine/supervisor/trust";
import { exitCodes } from "../exit-codes.ts";
import { printJson, printLines, usesColor } from "../io/print.ts";
import type { OutputOptions } from "../io/report-output.ts";
import { checkReportFiles, writeReportFiles } from "../io/report-output.ts";
import { requireFolder } from "../place.ts";
import { readBundleFile } from "./bundle-file.ts";
import { describeOmissions, describeRerun, describeReview, objects, omissionsIn } from "./describe.ts";
import { rerunSettings } from "./rerun-settings.ts";

interface VerifyOptions extends OutputOptions {
  key?: string;
  rerun?: boolean;
  repo?: string;
  timeout?: number;
}

const lendingAdvice = "If it needs installed dependencies, name a checkout that has them with --repo.";

async function runAgain(bundle: VerifiedBundle, { repo, timeout }: VerifyOptions): Promise<Rerun> {
  const settings = ownSettings();
  const lender = repo === undefined ? undefined : requireFolder(repo);
  const rerun = await rerunBundle(bundle, { ...rerunSettings(bundle.case, settings, timeout), lender });
  const advice = rerun.outcome === "could_not_run" && !lender ? ` ${lendingAdvice}` : "";
  const secrets = secretValues(process.env);
  return { ...rerun, message: maskSecrets(rerun.message, secrets) + advice, case: maskCase(rerun.case, secrets) };
}

function open(file: string, key: KeyObject): VerifiedBundle | BundleRefusal {
  try {
    return verifyBundle(readBundleFile(file), key);
  } catch (error) {
    if (error instanceof BundleRefusal) return error;
    throw error;
  }
}

function refuse(file: string, { code, message }: BundleRefusal, { json }: VerifyOptions): void {
  process.exitCode = exitCodes.objection;
  if (json) printJson({ ok: false, refusal: { code, message }, cases: [] });
  else printLines([oneLine(`Refused ${file}. ${message}`, 2000)]);
}

export async function verifyBundleFile(file: string, options: VerifyOptions): Promise<void> {
  if (options.key === undefined) {
    const own = publicKeyIn(dirname(userSettingsPath(process.env)));
    const ofOwn = existsSync(own) ? ` For a bundle that you made, that is ${own}.` : "";
    throw new InputError(
      "No public key was given, and anyone can sign a bundle with a key of their own",
      `Get the author's public key by a way that you trust, and name it with --key.${ofOwn}`,
    );
  }
  checkReportFiles(options);
  const key = readPublicKey(options.key);
  const bundle = open(file, key);
  if (bundle instanceof BundleRefusal) return refuse(file, bundle, options);

  const { review, manifest } = bundle;
  const rerun = options.rerun ? await runAgain(bundle, options) : undefined;
  const [keyId, omitted, ok] = [keyIdOf(key), omissionsIn(manifest), !objects(review, rerun, options.strict)];
  if (!ok) process.exitCode = exitCodes.objection;
  const notes = [...describeReview(review), ...describeRerun(rerun)];
  const report = buildReport([asReported({ stored: bundle.case, review })], { notes });
  writeReportFiles(report, options);
  if (options.json) return printJson({ ...report, ok, keyId, review, omitted, rerun });
  printLines([
    renderCase(bundle.case, { color: usesColor(), verbose: options.verbose }),
    "",
    `Signature verified with key ${keyId.slice(0, 16)}. No byte has changed, and the states are the Case's trees.`,
    ...describeOmissions(omitted),
    ...describeReview(review),
    ...describeRerun(rerun, options.verbose),
  ]);
}
