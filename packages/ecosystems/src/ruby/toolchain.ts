import { basename, delimiter, isAbsolute, join, resolve } from "node:path";
import { words } from "../commands/arguments.ts";
import type { RunContext, RunNeeds, Toolchain } from "../contract/toolchain.ts";
import { foldersUp } from "../files/project.ts";
import { pathsIn, statOf, textOf } from "../host/disk.ts";
import { pathVariable, userFolder } from "../host/folders.ts";
import { gemfiles, lockfiles } from "./gems.ts";

/** Bundler keeps the gems of each Ruby apart, as in `ruby/3.3.0`. Each gem has one file in such a list. */
const gemListsIn = (bundle: string) =>
  ["ruby", "jruby", "truffleruby"]
    .flatMap((engine) => pathsIn(join(bundle, engine)))
    .map((folder) => join(folder, "specifications"))
    .filter(statOf);

/** Git names `vendor` itself if all in it is ignored. */
const bundlesIn = (folder: string) => [folder, ...(basename(folder) === "vendor" ? pathsIn(folder) : [])];
const packageLists = (folder: string) => bundlesIn(folder).flatMap(gemListsIn);

/** The settings that say where the gems are and which are wanted. The others may be passwords. */
const wanted = words("PATH PATH__SYSTEM WITHOUT WITH ONLY DEPLOYMENT FORCE_RUBY_PLATFORM").map(
  (name) => `BUNDLE_${name}`,
);

function settingsIn(folder: string): [string, string | undefined][] {
  const lines = (textOf(join(folder, ".bundle/config")) ?? "").matchAll(/^(\w+): "?([^"\r\n]*)/gm);
  return [...lines].map(([, name = "", value]) => [name, value]);
}

const gemFolders = () =>
  [process.env.GEM_HOME, process.env.GEM_PATH].join(delimiter).split(delimiter).filter(isAbsolute);

function needs({ root, cwd, allowNetwork }: RunContext): RunNeeds {
  const folders = foldersUp(cwd).map((folder) => join(root, folder));
  const project = folders.find((folder) => gemfiles.some((name) => statOf(join(folder, name))));
  if (project === undefined) return {};
  const all = [...settingsIn(userFolder.home(".")), ...Object.entries(process.env), ...settingsIn(project)];
  const env = Object.fromEntries(
    all.flatMap(([name, value]) => (value && wanted.includes(name) ? [[name, value]] : [])),
  );
  const bundle = env.BUNDLE_PATH?.replace(/^~(?=\/)/, () => userFolder.home("."));
  // Anyone who edits the repository can name a folder here, so only the gems in it are shown.
  const lists = bundle ? gemListsIn(resolve(project, bundle)) : [];
  return {
    // Bundler would ask an unreachable server again and again.
    env: { ...env, DISABLE_SPRING: "1", ...(!allowNetwork && { BUNDLE_RETRY: "0" }) },
    readOnly: lists.map((list) => join(list, "..")),
    watched: [...lists, ...gemFolders().map((folder) => join(folder, "specifications"))],
  };
}

const gemParts = words("bin bundler extensions gems plugins specifications");

export const toolchain: Toolchain = {
  programs: ["ruby", "bundle"],
  ownLookups: {
    programs: words("ruby bundle rake rspec"),
    starts: words(".bundle .gem .rspec .config/rspec .local/share/gem"),
  },
  variables: words("GEM_HOME GEM_PATH RBENV_ROOT RBENV_VERSION"),
  installationParts: ["rbenv.d"],
  homes: () => [
    {
      folder: pathVariable("RBENV_ROOT") ?? userFolder.home(".rbenv"),
      parts: words("bin libexec rbenv.d shims version versions"),
    },
    { folder: userFolder.home(".rvm"), parts: ["rubies", "gems"] },
    { folder: userFolder.home(".rubies") },
    // The key for publishing gems lies beside each of these.
    { folder: userFolder.home(".gem/ruby") },
    { folder: userFolder.data("gem/ruby") },
    ...gemFolders().map((folder) => ({ folder, parts: gemParts })),
    { folder: "/var/lib/gems" },
  ],
  systemSecrets: ["/etc/gemrc"],
  // Most gems ignore their lockfile, which says which of the installed versions they use.
  kindOfIgnored: (path, source) =>
    packageLists(source).length > 0 || (path === source && lockfiles.includes(basename(path)))
      ? "dependencies"
      : undefined,
  packageLists,
  needs,
};
