import type { Command } from "commander";
import { examples } from "../help.ts";
import { collect, jsonOption, reportOption, timeoutOption, verboseOption } from "../options.ts";
import { createBundleFile } from "../replay/create-bundle.ts";
import { addSourceOptions } from "../replay/sources.ts";
import { verifyBundleFile } from "../replay/verify-bundle.ts";

export function addBundle(program: Command): void {
  const bundle = program.command("bundle").description("hand a Case to someone else, signed and with its code");
  const create = bundle
    .command("create")
    .description("write a signed archive of a Case, its states, its test and its logs")
    .argument("<case>", "a ledger id, the start of one, or a JSON file")
    .option("--out <file>", "where to write it (default: cx-ID.zip)")
    .option("--key <file>", "an Ed25519 private key in PEM form (default: your own, made on first use)")
    .option("--include <path>", "keep this file although it seems to hold a secret (repeatable)", collect);
  addSourceOptions(create)
    .addOption(jsonOption())
    .addHelpText("after", examples("cx bundle create 3f9a --out proof.zip"))
    .action(createBundleFile);

  bundle
    .command("verify")
    .description("check a bundle offline, and judge its evidence again")
    .argument("<file>", "the bundle")
    .option("--key <file>", "the author's public key in PEM form (required)")
    .option("--rerun", "also execute its checks again, in a sandbox")
    .option("--repo <dir>", "a checkout that lends its installed dependencies to the rerun")
    .addOption(timeoutOption())
    .option("--strict", "also exit 1 for what could not be confirmed or run")
    .addOption(jsonOption())
    .addOption(reportOption())
    .addOption(verboseOption())
    .addHelpText("after", examples("cx bundle verify proof.zip --key author.pem --rerun"))
    .action(verifyBundleFile);
}
