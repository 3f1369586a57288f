import { posix } from "node:path";
import { isWithin } from "@crossexamine/core";
import * as z from "zod/mini";
import { allValues } from "../commands/arguments.ts";
import type { ProjectFiles } from "../contract/project.ts";
import type { Reach, ReachCall, ReachTool, Selection } from "../contract/reach.ts";
import { foldersUp, matching, readManifest } from "../files/project.ts";
import { packagesReached, withDependencies, withoutImports } from "../reach/by-package.ts";

const Dependency = z.union([
  z.pipe(
    z.string(),
    z.transform((): { path?: string; features?: string[]; "default-features"?: boolean } => ({})),
  ),
  z.object({
    path: z.optional(z.string()),
    features: z.optional(z.array(z.string())),
    "default-features": z.optional(z.boolean()),
  }),
]);
const Table = z.optional(z.record(z.string(), Dependency));
const Tables = z.object({ dependencies: Table, "dev-dependencies": Table, "build-dependencies": Table });
const Target = z.object({ path: z.optional(z.string()) });
const Targets = z.optional(z.array(Target));
const Manifest = z.extend(Tables, {
  package: z.optional(z.object({ name: z.string() })),
  lib: z.optional(Target),
  bin: Targets,
  test: Targets,
  bench: Targets,
  example: Targets,
  features: z.optional(z.record(z.string(), z.array(z.string()))),
  patch: z.optional(z.unknown()),
  target: z.optional(z.record(z.string(), Tables)),
  workspace: z.optional(z.extend(Tables, { "default-members": z.optional(z.unknown()) })),
});

const listedIn = (tables: z.infer<typeof Tables> | undefined) =>
  [tables?.dependencies, tables?.["dev-dependencies"], tables?.["build-dependencies"]].flatMap((table) =>
    Object.entries(table ?? {}),
  );

/** A patch can put a package behind any dependency, and a target's path can lead into another package. */
const hidesTies = ({ patch, lib, bin = [], test = [], bench = [], example = [] }: z.infer<typeof Manifest>) =>
  patch !== undefined || [lib, ...bin, ...test, ...bench, ...example].some((target) => target?.path?.includes("../"));

/** Undefined if a manifest cannot be read, or does not show all that its package depends on. */
async function readCrates(project: ProjectFiles) {
  const folders = matching(project, /(?:^|\/)Cargo\.toml$/).map(posix.dirname);
  const read = await Promise.all(folders.map((folder) => readManifest(project, folder, "Cargo.toml", Manifest)));
  const crates = folders.flatMap((folder, at) => {
    const manifest = read[at];
    const uses = [manifest, ...Object.values(manifest?.target ?? {})].flatMap(listedIn);
    return manifest && !hidesTies(manifest) ? { ...manifest, folder, uses } : [];
  });
  // A dependency may go by another name than its package's, and a workspace may give its path.
  const named = crates.flatMap(({ folder, package: own, uses, workspace }) => [
    ...(own ? [{ name: own.name, folder }] : []),
    ...[...uses, ...listedIn(workspace)].flatMap(([name, { path }]) =>
      path === undefined ? [] : { name, folder: posix.join(folder, path).replace(/\/$/, "") },
    ),
  ]);
  const foldersOf = (name: string) => named.filter((each) => each.name === name).map(({ folder }) => folder);
  const packages = crates.filter((crate) => crate.package);
  const dependencies = new Map(packages.map(({ folder, uses }) => [folder, uses.flatMap(([name]) => foldersOf(name))]));
  return crates.length === folders.length ? { crates, packages, dependencies } : undefined;
}

type Crates = NonNullable<Awaited<ReturnType<typeof readCrates>>>;

/** The packages that a command takes. `isEvery` says that they are those of a workspace. */
function taken({ args, cwd }: ReachCall, { crates, packages }: Crates) {
  const [manifest = "Cargo.toml"] = allValues(args, ["--manifest-path"]);
  const around = foldersUp(posix.dirname(posix.join(cwd, manifest))).flatMap((folder) =>
    crates.filter((crate) => crate.folder === folder),
  );
  const [nearest, root] = [around[0], around.find(({ workspace }) => workspace)];
  const names = allValues(args, ["-p", "--package"]);
  const named = packages.filter((crate) => names.includes(crate.package?.name ?? ""));
  const saysEvery = args.includes("--workspace") || args.includes("--all");
  if (!nearest || args.some((arg) => /^-p./.test(arg))) return undefined;
  if (names.length > 0 && !saysEvery)
    return named.length === names.length ? { chosen: named, isEvery: false } : undefined;
  if (!saysEvery && nearest.workspace?.["default-members"]) return undefined;
  if (!root || (!saysEvery && nearest.package)) return { chosen: [nearest], isEvery: false };
  return { chosen: packages.filter(({ folder }) => isWithin(folder, root.folder)), isEvery: true };
}

/** Cargo gives a dependency every feature that any package of the run asks for, so leaving one out may take some away. */
function keepsFeatures(kept: readonly string[], { packages }: Crates): boolean {
  const askedBy = ({ uses, features = {} }: Crates["packages"][number]) => [
    ...Object.values(features).flatMap((list) => list.map((feature) => feature.replace("?/", "/"))),
    ...uses.flatMap(([name, { features: listed = [], "default-features": usual }]) =>
      ["", ...listed, ...(usual === false ? [] : ["default"])].map((feature) => `${name}/${feature}`),
    ),
  ];
  const inRun = packages.filter(({ folder }) => kept.includes(folder));
  const own = new Set(
    inRun.flatMap((crate) => [...askedBy(crate), `${crate.package?.name}/`, `${crate.package?.name}/default`]),
  );
  const others = packages.filter((crate) => !inRun.includes(crate)).flatMap(askedBy);
  return others.every((feature) => own.has(feature) || !own.has(feature.replace(/\/.*/, "/")));
}

async function selectCrates(call: ReachCall, buildsTests: boolean): Promise<Selection | undefined> {
  const all = await readCrates(call.project);
  const given = all && taken(call, all);
  const targetsOf = (folder: string) =>
    all?.packages.filter((crate) => crate.folder === folder).flatMap(({ lib, bin = [] }) => [lib, ...bin]) ?? [];
  const isOwn = (path: string, folder: string) =>
    /^(?:tests|benches|examples)\//.test(path) &&
    targetsOf(folder).every((target) => !/^(?:tests|benches|examples)\//.test(target?.path ?? ""));
  const reached = all && packagesReached(call, all.dependencies, isOwn);
  if (!all || !given || !reached) return undefined;
  const takesExtras = buildsTests || call.args.some((arg) => /^--(?:all-targets|test|bench|example)/.test(arg));
  const isReached = ({ folder }: { folder: string }) => (takesExtras ? reached.byAny : reached.byCode).has(folder);
  const picked = given.chosen.filter(isReached).map(({ folder }) => folder);
  const choosesFeatures = call.args.some((arg) => /features|^-F|^--(?:bin|test|bench|example)(?:=|$)/.test(arg));
  const canExclude =
    given.isEvery && !choosesFeatures && keepsFeatures(withDependencies(picked, all.dependencies), all);
  if (picked.length > 0 && !canExclude) return undefined;
  const excluded = given.chosen
    .filter((crate) => !isReached(crate))
    .flatMap((crate) => ["--exclude", crate.package?.name ?? ""]);
  const args = ["--workspace", ...excluded, ...call.args.filter((arg) => arg !== "--workspace" && arg !== "--all")];
  // A dependency of a dependency may still lose a feature.
  return { all: given.chosen.map(({ folder }) => folder), picked, unit: "packages", args, mayOverreport: true };
}

const format: ReachTool = {
  commands: ["cargo fmt"],
  dependsOn: "file",
  async select(call) {
    const all = await readCrates(call.project);
    const given = all && taken(call, all);
    const reached = all && packagesReached(call, all.dependencies, () => true);
    if (!given?.isEvery || !reached || call.paths.some((path) => call.textOf(path).includes("#[path")))
      return undefined;
    const picked = given.chosen.filter(({ folder }) => reached.byAny.has(folder));
    const args = [
      ...picked.flatMap((crate) => ["-p", crate.package?.name ?? ""]),
      ...call.args.filter((arg) => arg !== "--all"),
    ];
    const folders = (crates: typeof picked) => crates.map(({ folder }) => folder);
    return { all: folders(given.chosen), picked: folders(picked), unit: "packages", args, mayOverreport: true };
  },
};

export const reach: Reach = {
  tools: [
    { commands: ["cargo test", "cargo nextest run"], dependsOn: "run", select: (call) => selectCrates(call, true) },
    {
      commands: ["cargo check", "cargo build", "cargo clippy", "cargo doc"],
      dependsOn: "run",
      select: (call) => selectCrates(call, false),
    },
    format,
  ],
  linker: withoutImports,
  ties: {
    loads:
      /\bcargo_bin\b|\bescargot\b|\benv!\("CARGO"\)|Command::new\("(?:cargo|make|target\/)|\binclude!\((?!concat!\(\s{0,40}env!\("OUT_DIR")/,
    starts: /\bCommand::new\((?!"git")/,
    lists: /\b(?:read_dir|WalkDir|glob|include_dir)\b/,
    locates: /\bCARGO_MANIFEST_DIR\b|\bfile!\(/,
    usesFolder: /\bcurrent_dir\(\)|"\.\.[/"]/,
    reads: /\b(?:read_to_string|File::open)\(/,
  },
};
