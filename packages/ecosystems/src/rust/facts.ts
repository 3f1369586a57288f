import { posix } from "node:path";
import * as z from "zod/mini";
import type { DeclaredVersion, Facts } from "../contract/facts.ts";
import type { ProjectFiles } from "../contract/project.ts";
import { readManifest, readText } from "../files/project.ts";
import { textAt } from "../files/requirements.ts";
import { toolchainRequired, versionsInToml, versionsLocked, versionsRequired } from "../files/versions.ts";

const language = ["Rust", "rustc", "MSRV"];

async function versionsIn(project: ProjectFiles, path: string): Promise<DeclaredVersion[]> {
  const name = posix.basename(path);
  if (name !== "Cargo.toml") {
    const text = (await readText(project, ".", path)) ?? "";
    if (name === "Cargo.lock") return versionsLocked(text);
    return toolchainRequired(language, /^(?:channel ?= ?")?(1\.[\d.]+)/m.exec(text)?.[1]);
  }
  const manifest = await readManifest(project, ".", path, z.unknown());
  const setting = (key: string) =>
    textAt(manifest, ["package", key]) ?? textAt(manifest, ["workspace", "package", key]);
  return [
    ...toolchainRequired(language, setting("rust-version"), "later"),
    ...versionsRequired(["edition", "Rust edition", "Rust"], setting("edition")),
    ...versionsInToml(manifest, { bare: "compatible" }),
  ];
}

export const facts: Facts = {
  passesOn: /^\s*pub(?:\(\w+\))? use .*\*/,
  definitions: [
    /\blong(?: = |\()"(?<name>[\w-]+)"/,
    /\b(?:fn|struct|enum|trait|type|mod|const|static|macro_rules!) (?<name>\w+)/,
    /^ {4}(?:pub(?:\(\w+\))? )?(?<name>\w+): /,
    /^ {4}(?<name>[A-Z]\w+)(?:,|\((?![^:]*\): )| \{)/,
  ],
  defaults: [/\b(?:const|static) (?<name>\w+): [^=]+ = (?<value>.+)/],
  lineLengthKeys: ["max_width"],
  toolVariables: /RUST\w+|CARGO_\w+/,
  versions: { names: ["Cargo.toml", "Cargo.lock", "rust-toolchain", "rust-toolchain.toml"], versionsIn },
};
