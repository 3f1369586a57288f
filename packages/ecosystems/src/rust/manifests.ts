import type { CheckKind } from "@crossexamine/core";
import type { Manifests } from "../contract/manifests.ts";

const subcommands: Record<CheckKind, string> = { test: "test", build: "build", typecheck: "check", lint: "clippy" };

export const manifests: Manifests = {
  names: ["Cargo.toml"],
  lockfiles: ["Cargo.lock"],
  command: async (kind) => ["cargo", subcommands[kind], "--offline"],
};
