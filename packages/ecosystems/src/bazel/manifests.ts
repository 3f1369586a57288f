import { posix } from "node:path";
import type { Manifests, Modules } from "../contract/manifests.ts";
import { findFile, foldersUp, pathsBelow } from "../files/project.ts";
import { fromVerb, programs } from "./commands.ts";

const names = ["MODULE.bazel", "WORKSPACE", "WORKSPACE.bazel"];

/** A macro can give a target any name, so only its package is held against the project. */
const packages: Modules = {
  selectedBy: ([program = "", ...args]) =>
    programs.includes(program)
      ? fromVerb(args).flatMap((arg) => /^\/\/\w[\w/.-]*?(?=:|\/\.\.\.|$)/.exec(arg) ?? [])
      : [],
  async namesIn(project, folder) {
    const file = foldersUp(folder)
      .map((above) => findFile(project, above, ...names))
      .find(Boolean);
    if (!file) return undefined;
    const built = pathsBelow(project, posix.dirname(file)).filter((path) => /(?:^|\/)BUILD(?:\.bazel)?$/.test(path));
    const folders = built.flatMap((path) => foldersUp(posix.dirname(path)));
    return { file, names: new Set(folders.map((each) => `//${each}`)), mayHave: () => false };
  },
};

export const manifests: Manifests = {
  names,
  lockfiles: ["MODULE.bazel.lock"],
  toolSettings: /\.bazel(?:rc|version)/,
  modules: [packages],
  async command(kind) {
    if (kind === "test") return ["bazel", "--batch", "test", "//...", "--test_output=errors"];
    return kind === "build" ? ["bazel", "--batch", "build", "//..."] : undefined;
  },
};
