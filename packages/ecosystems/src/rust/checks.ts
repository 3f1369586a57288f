import { posix } from "node:path";
import * as z from "zod/mini";
import { allValues, words } from "../commands/arguments.ts";
import type { CheckSupport } from "../contract/checks.ts";
import type { ProjectFiles } from "../contract/project.ts";
import { foldersUp, readManifest, readText } from "../files/project.ts";

const Manifest = z.object({ package: z.optional(z.unknown()), workspace: z.optional(z.unknown()) });
const manifestIn = (project: ProjectFiles, folder: string) => readManifest(project, folder, "Cargo.toml", Manifest);

async function onlyGroups(project: ProjectFiles, folder: string): Promise<boolean> {
  const manifest = await manifestIn(project, folder);
  return manifest?.workspace !== undefined && manifest.package === undefined;
}

export const checks: CheckSupport = {
  tools: [
    { commands: ["cargo fmt"], kind: "format", reports: ["--check"], settings: /\.?rustfmt\.toml/ },
    { commands: ["rustfmt"], kind: "format", reports: ["--check"], settings: /\.?rustfmt\.toml/ },
    {
      commands: ["cargo clippy"],
      writes: words("--fix --allow-dirty --allow-staged"),
      drops: ["--message-format="],
      settings: /\.?clippy\.toml/,
    },
    { commands: ["cargo nextest run"], includes: ["cargo test"], drops: ["--partition="] },
    { commands: ["cargo doc"], kind: "other" },
    {
      commands: ["typos"],
      kind: "lint",
      writes: ["-w", "--write-changes"],
      adds: ["--format=brief"],
      reads: /./,
      readsOnlyText: true,
    },
  ],
  hooks: {
    fmt: { command: "cargo fmt" },
    clippy: { command: "cargo clippy", args: words("-- -D warnings") },
    "cargo-check": { command: "cargo check" },
    typos: { command: "typos --force-exclude", files: /./ },
  },
  actions: {
    "actions-rs/cargo": ({ command, args = "" }) => ({ script: `cargo ${command} ${args}` }),
    "actions-rs/clippy-check": ({ args = "" }) => ({ script: `cargo clippy ${args}` }),
    "actions-rust-lang/rustfmt": () => ({ script: "cargo fmt --all --check" }),
    "crate-ci/typos": ({ files = "." }) => ({ script: `typos ${files}` }),
  },
  parsers: [
    {
      language: "Rust",
      files: /\.rs$/,
      // From its input, rustfmt follows no `mod`. A file that `include!` takes may be a bare expression.
      async commandFor(path, text, project) {
        if (!/^[ \t]*(?:pub\b|fn|use|mod|impl|struct|enum)\b/m.test(text)) return undefined;
        const manifests = await Promise.all(
          foldersUp(posix.dirname(path)).map((folder) => readText(project, folder, "Cargo.toml")),
        );
        const edition = /^edition *= *"(\d+)"/m.exec(manifests.join("\n"))?.[1] ?? "2021";
        return [
          "sh",
          "-c",
          `rustfmt --version || exit 127; rustfmt --edition ${edition} --config-path /dev/null <"$0"`,
        ];
      },
    },
  ],
  onlyGroups,
  async spans(argv, project, cwd, folder) {
    const [manifest] = allValues(argv, ["--manifest-path"]);
    if (manifest !== undefined && posix.dirname(posix.join(cwd, manifest)) === folder) return true;
    const isOwnWorkspace = (await manifestIn(project, folder))?.workspace !== undefined;
    if (isOwnWorkspace || argv.includes("-p") || argv.includes("--package")) return false;
    return argv.includes("--workspace") || argv.includes("--all") || onlyGroups(project, cwd);
  },
};
