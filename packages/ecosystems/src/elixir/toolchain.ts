import { basename, dirname, join, posix } from "node:path";
import { words } from "../commands/arguments.ts";
import type { Toolchain } from "../contract/toolchain.ts";
import { foldersUp } from "../files/project.ts";
import { namesIn, statOf } from "../host/disk.ts";
import { pathVariable, userFolder } from "../host/folders.ts";
import { lockfile } from "./manifests.ts";
import { mixFile } from "./mix-file.ts";

const isProject = (folder: string) => statOf(join(folder, mixFile)) !== undefined;

/** Hex itself is an archive here. Its key lies in a home of its own, which a run does not need. */
const homeOf = (folder: string) => ({
  folder,
  parts: [...words("archives elixir rebar rebar3"), ...namesIn(folder).filter((name) => name.endsWith(".plt"))],
});

export const toolchain: Toolchain = {
  programs: words("mix elixir erl"),
  variables: words("MIX_HOME MIX_ARCHIVES MIX_XDG MIX_REBAR3 ASDF_ELIXIR_VERSION ASDF_ERLANG_VERSION"),
  // Erlang starts from its `erts` and `releases`, which lie beside `bin` if it was built by itself.
  installationMarks: ["releases/RELEASES"],
  homes: () =>
    [pathVariable("MIX_HOME") ?? (process.env.MIX_XDG ? userFolder.data("mix") : userFolder.home(".mix"))].map(homeOf),
  cacheNames: [".elixir_ls"],
  kindOfIgnored(path, source) {
    const name = basename(path);
    if (source !== path) return undefined;
    // Dialyzer takes minutes to make its tables.
    if (/\.plt(?:\.hash)?$/.test(name) || path.endsWith("/priv/plts")) return "dependencies";
    if (!isProject(dirname(path))) return undefined;
    if (name === "deps" || name === lockfile) return "dependencies";
    return name === "_build" ? "buildCaches" : undefined;
  },
  needs({ root, cwd, allowNetwork }) {
    if (!foldersUp(cwd).some((folder) => isProject(join(root, folder)))) return {};
    // Nothing else builds in the copy, and Mix's lock needs a socket.
    return { env: { MIX_OS_CONCURRENCY_LOCK: "0", ...(!allowNetwork && { HEX_OFFLINE: "1" }) } };
  },
  // Each run starts from the user's build, and none fills it: any module runs code of its own as it is compiled.
  caches: async ({ project, root, buildCaches }) =>
    buildCaches
      .filter((path) => posix.basename(path) === "_build" && project.paths.has(posix.join(path, "..", mixFile)))
      .map((path) => ({ place: posix.join(root, path), form: "tree", trustsTimes: "older", fills: [] })),
};
