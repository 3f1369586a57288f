import { posix } from "node:path";
import { isWithin } from "@crossexamine/core";
import * as z from "zod/mini";
import { allValues, words } from "../commands/arguments.ts";
import type { CacheContext, Fill, ToolCache, ToolCall } from "../contract/caches.ts";
import type { ProjectFiles } from "../contract/project.ts";
import { nearestWith } from "../coverage/folders.ts";
import { foldersUp, matching, readManifest, readText } from "../files/project.ts";
import { cargoSettings } from "./settings.ts";

const Names = z.optional(z.record(z.string(), z.unknown()));
const Manifest = z.object({
  package: z.optional(z.object({ name: z.string(), build: z.optional(z.unknown()) })),
  lib: z.optional(z.object({ "proc-macro": z.optional(z.boolean()) })),
  dependencies: Names,
  "build-dependencies": Names,
});

const settingsFile = /(?:^|\/)(?:\.cargo\/config|rust-toolchain)(?:\.toml)?$/;

/** What runs while a project is compiled: build scripts, procedural macros, and the crates that these use. */
async function buildTimeCode(project: ProjectFiles): Promise<string[]> {
  const folders = matching(project, /(?:^|\/)Cargo\.toml$/).map(posix.dirname);
  const read = async (folder: string) => ({ folder, ...(await readManifest(project, folder, "Cargo.toml", Manifest)) });
  const crates = await Promise.all(folders.map(read));
  const named = (names: object = {}) => crates.filter((crate) => crate.package && crate.package.name in names);
  const running = new Set([
    ...crates.filter(({ lib }) => lib?.["proc-macro"]),
    ...crates.flatMap((crate) => named(crate["build-dependencies"])),
  ]);
  for (const { dependencies } of running) for (const used of named(dependencies)) running.add(used);
  const scripts = crates.flatMap(({ folder, package: own }) =>
    [typeof own?.build === "string" ? own.build : "build.rs", "build"].map((path) => posix.join(folder, path)),
  );
  const places = [...scripts, ...[...running].map(({ folder }) => posix.join(folder, "src"))];
  return matching(project, /\.rs$/).filter((path) => places.some((place) => isWithin(path, place)));
}

/** The folder whose `target` a call in this folder builds into. */
async function workspaceOf(project: ProjectFiles, cwd: string): Promise<string | undefined> {
  for (const folder of foldersUp(cwd)) {
    if (/^\[workspace\b/m.test((await readText(project, folder, "Cargo.toml")) ?? "")) return folder;
  }
  return nearestWith(project, cwd, "Cargo.toml");
}

/** The folder of the manifest that a call is given, or else its own. */
function homeOf({ words: all, cwd }: ToolCall): string {
  const [manifest] = allValues(all, ["--manifest-path"]);
  return manifest === undefined ? cwd : posix.join(cwd, manifest, "..");
}

const valuedFlags = words(
  "--manifest-path -p --package --exclude -F --features --profile --bin --test --example --bench --target",
);
const buildFlag =
  /^(?:-r|--(?:workspace|all(?:-features|-targets)?|no-default-features|release|lib|bins|tests|examples|benches|locked|frozen))$/;

/** The arguments that decide what is compiled. */
function choicesIn(args: readonly string[]): string[] {
  const own = args.includes("--") ? args.slice(0, args.indexOf("--")) : args;
  const isChoice = (arg: string, at: number) =>
    buildFlag.test(arg) || [arg.split("=")[0], own[at - 1]].some((flag = "") => valuedFlags.includes(flag));
  return own.map((arg) => (arg === "--doc" ? "--lib" : arg)).filter(isChoice);
}

function fillFor(call: ToolCall, lockfile = ""): Fill[] {
  if (/\bcargo\b.{0,40}test\b/i.test(call.script))
    return [{ call, argv: ["cargo", "test", "--no-run"], oncePer: lockfile }];
  const goesElsewhere = call.words.some((word) =>
    /^--(?:config|fix|target-dir)\b|^(?:--manifest-path=)?(?:\/|\.\.\/).*Cargo\.toml$/.test(word),
  );
  if (call.words[0] !== "cargo" || goesElsewhere || call.env.CARGO_TARGET_DIR) return [];
  const cargo = call.words.slice(0, call.words[1]?.startsWith("+") ? 2 : 1);
  const [verb = "", ...args] = call.words.slice(cargo.length);
  // A test may start an example, which `--tests` alone would leave as it was.
  const choices = choicesIn(args).filter((arg, _, all) => arg !== "--tests" || all.includes("--lib"));
  if (words("test t nextest").includes(verb)) return [{ call, argv: [...cargo, "test", "--no-run", ...choices] }];
  if (words("run r").includes(verb)) return [{ call, argv: [...cargo, "build", ...choicesIn(args)] }];
  return words("build b check c clippy doc").includes(verb) ? [{ call, argv: call.words }] : [];
}

export async function caches({ project, root, calls, buildCaches, layout }: CacheContext): Promise<ToolCache[]> {
  const workspaces = await Promise.all(calls.map((call) => workspaceOf(project, homeOf(call))));
  const built = buildCaches.map(posix.dirname).filter((folder) => project.paths.has(posix.join(folder, "Cargo.toml")));
  const folders = new Set([...built, ...workspaces.filter((folder) => folder !== undefined)]);
  if (folders.size === 0) return [];
  const code = await buildTimeCode(project);
  const settings = matching(project, settingsFile);
  const texts = [...cargoSettings().values(), ...(await Promise.all(settings.map(project.read)))];
  const buildsElsewhere = texts.some((text) => /^[ \t]*(?:target|build)-dir\b/m.test(text ?? ""));
  return Promise.all(
    [...folders].map(async (folder): Promise<ToolCache> => {
      const lockfile = await readText(project, folder, "Cargo.lock");
      const own = calls.filter((_, index) => workspaces[index] === folder && !buildsElsewhere);
      return {
        place: posix.join(root, folder, "target"),
        form: "tree",
        // What the user has built names the working tree, and the real place of every dependency.
        startsEmpty: layout === "relocate",
        trustsTimes: "older",
        runs: [...code, ...settings],
        skipsScripts: code.length > 0,
        fills: own.flatMap((call) => fillFor(call, lockfile)),
      };
    }),
  );
}
