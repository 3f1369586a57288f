import { readFileSync, statSync } from "node:fs";
import { InputError, messageOf } from "@crossexamine/core";
import { BundleRefusal, bundleLimits } from "@crossexamine/ledger/bundle";
import type { OutputKind } from "../io/output-file.ts";

/** The size is checked before anything is read. */
export function readBundleFile(file: string): Buffer {
  const found = statSync(file, { throwIfNoEntry: false });
  if (!found?.isFile()) throw new InputError(`There is no bundle at ${file}`, "Name a file from `cx bundle create`.");
  if (found.size > bundleLimits.archiveBytes) {
    throw new BundleRefusal("too_large", `It is larger than ${bundleLimits.archiveBytes / 1024 / 1024} MiB.`);
  }
  try {
    return readFileSync(file);
  } catch (cause) {
    throw new InputError(`Cannot read ${file}: ${messageOf(cause)}`, "Check its permissions.", { cause });
  }
}

/** Every bundle opens with the header of an attestation. */
const bundleStart = /^PK.{28}attestations\//s;

export const bundleKind: OutputKind = {
  name: "a bundle",
  recognises: (content) => bundleStart.test(content.toString("latin1", 0, 64)),
};
