import { basename, dirname } from "node:path";
import type { Change } from "@crossexamine/core";
import * as z from "zod/mini";
import { readManifest } from "../discovery/manifests.ts";
import type { Project } from "../runners/runner.ts";
import type { Both } from "./change.ts";

/** The fields of a package.json that describe the package, and play no part in how it loads. */
const label =
  /^(?:version|description|keywords|author|contributors|license|homepage|repository|bugs|funding|engines|files|\w*[dD]ependencies)$/;

async function fieldsOf({ files: paths, read }: Project, path: string) {
  const manifest = await readManifest(
    { paths, read },
    dirname(path),
    basename(path),
    z.record(z.string(), z.unknown()),
  );
  return manifest && Object.entries(manifest);
}

/**
 * The buggy state's manifests with the fixed state's labels, for the disguised round. No observer sees a test import
 * package.json, so otherwise one could call changed code for show and assert on the version number.
 */
export async function relabelledManifests({ files }: Change, projects: Both<Project>): Promise<Record<string, string>> {
  if (files.every(({ kind }) => kind === "inert")) return {};
  const relabelled: Record<string, string> = {};
  for (const { path } of files.filter((file) => basename(file.path) === "package.json")) {
    const [buggy, fixed] = [await fieldsOf(projects.buggy, path), await fieldsOf(projects.fixed, path)];
    if (!buggy || !fixed) continue;
    const fields = [...buggy.filter(([name]) => !label.test(name)), ...fixed.filter(([name]) => label.test(name))];
    relabelled[path] = JSON.stringify(Object.fromEntries(fields));
  }
  return relabelled;
}
