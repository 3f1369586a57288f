import { posix } from "node:path";
import { isWithin } from "@crossexamine/core";
import * as z from "zod/mini";
import { allValues } from "../commands/arguments.ts";
import type { Coverage } from "../contract/coverage.ts";
import type { ProjectFiles } from "../contract/project.ts";
import { fixedPartOf, nearestWith, ownersOf } from "../coverage/folders.ts";
import { readManifest } from "../files/project.ts";
import { manifests } from "./manifests.ts";

const Folders = z.optional(z.array(z.string()));
const Manifest = z.object({
  package: z.optional(z.unknown()),
  workspace: z.optional(z.object({ "default-members": Folders, exclude: Folders })),
});

/** Which packages below `root` Cargo takes when it is given none. */
async function selection(project: ProjectFiles, root: string, all: boolean): Promise<(folder: string) => boolean> {
  const manifest = await readManifest(project, root, "Cargo.toml", Manifest);
  const { "default-members": defaults, exclude = [] } = manifest?.workspace ?? {};
  const among = (patterns: string[], folder: string) =>
    patterns.some((pattern) => isWithin(folder, posix.join(root, fixedPartOf(pattern))));
  if (!all && defaults)
    return (folder) =>
      defaults.some((each) => (each.includes("*") ? among([each], folder) : posix.join(root, each) === folder));
  if (!all && manifest?.package) return (folder) => folder === root;
  return (folder) => !among(exclude, folder);
}

export const coverage: Coverage = {
  async gapsIn({ words, cwd }, project, changed) {
    const [program, subcommand = ""] = words;
    if (program !== "cargo" || subcommand === "fmt") return [];
    const [manifest = "Cargo.toml"] = allValues(words, ["--manifest-path"]);
    const root = nearestWith(project, posix.dirname(posix.join(cwd, manifest)), "Cargo.toml");
    if (root === undefined) return [];
    const isSelected = await selection(project, root, words.includes("--workspace") || words.includes("--all"));
    const sources = changed.filter((path) => path.endsWith(".rs") && isWithin(path, root));
    const runsTests = subcommand === "test" || subcommand === "nextest";
    // A dependency is compiled with the package that uses it, but its tests are not run.
    const compiled = runsTests ? [] : ((await manifests.packageIn?.(project, root))?.dependencies ?? []);
    const gaps = [];
    for (const folder of ownersOf(project, sources, "Cargo.toml").filter((owner) => !isSelected(owner))) {
      const { name = folder } = (await manifests.packageIn?.(project, folder)) ?? {};
      if (compiled.includes(name)) continue;
      // The call's other flags may name features that this package lacks.
      const argv = ["cargo", runsTests ? "test" : subcommand, "--offline"];
      gaps.push({ why: `The command leaves out the package ${name}.`, instead: { argv, cwd: folder } });
    }
    return gaps;
  },
};
