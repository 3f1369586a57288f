import type { CheckKind } from "@crossexamine/core";
import * as z from "zod/mini";
import type { Manifests } from "../contract/manifests.ts";
import { readManifest } from "../files/project.ts";
import { dependenciesInToml, requirementOn, textAt } from "../files/requirements.ts";

const subcommands: Record<CheckKind, string> = { test: "test", build: "build", typecheck: "check", lint: "clippy" };

export const manifests: Manifests = {
  names: ["Cargo.toml"],
  lockfiles: ["Cargo.lock"],
  command: async (kind) => ["cargo", subcommands[kind], "--offline"],
  async packageIn(project, folder) {
    const manifest = await readManifest(project, folder, "Cargo.toml", z.unknown());
    if (manifest === undefined) return undefined;
    return { name: textAt(manifest, ["package", "name"]), dependencies: dependenciesInToml(manifest) };
  },
  declaredOn: requirementOn,
};
