import { posix } from "node:path";
import { words } from "../commands/arguments.ts";
import type { CheckSupport } from "../contract/checks.ts";
import { foldersUp } from "../files/project.ts";
import { withoutFlags } from "../reruns/arguments.ts";
import { usersFolder } from "./builds/choose.ts";
import { marks } from "./builds/folders.ts";
import { folderNamedBy } from "./builds/named.ts";
import { systemIn } from "./systems.ts";

const files = /\.(?:c|h|cc|cpp|cxx|hh|hpp|hxx)$/;

/** CI often enters the build folder, and calls whichever tool the build system has written its files for. */
const fromSources: CheckSupport["fromSources"] = (argv, project, cwd) => {
  const source = foldersUp(cwd).find((folder) => systemIn(project, folder));
  if (source === undefined || folderNamedBy(argv) !== ".") return undefined;
  const [program = "", ...args] = argv;
  const folder = posix.relative(`/${source}`, `/${cwd}`);
  const from = (...start: string[]) => ({ cwd: source, argv: start });
  if (program === "ctest") return from("ctest", "--test-dir", folder, ...withoutFlags(args, ["--test-dir"]));
  if (program === "cmake") return from("cmake", "--build", folder, ...args.slice(2));
  if (program === "meson")
    return from("meson", ...args.slice(0, 1), "-C", folder, ...withoutFlags(args.slice(1), ["-C"]));
  const targets = args.filter((arg) => /^[a-z][\w-]*$/i.test(arg));
  const [onlyTests, onlyBuilds] = [`${targets}` === "test", ["", "all"].includes(`${targets}`)];
  if (systemIn(project, source) === "meson")
    return onlyTests ? from("meson", "test", "-C", folder) : from("ninja", "-C", folder, ...targets);
  if (onlyTests) return from("ctest", "--test-dir", folder);
  return from("cmake", "--build", folder, ...(onlyBuilds ? [] : ["--target", ...targets]));
};

export const checks: CheckSupport = {
  tools: [
    {
      commands: ["cmake --build", "meson compile", "ninja"],
      includes: ["cmake --build", "meson compile"],
      produces: () => true,
      isBuiltFor: true,
    },
    { commands: ["ctest"], adds: ["--output-on-failure"], drops: ["--stop-on-failure"], isBuiltFor: true },
    { commands: ["meson test"], adds: ["--print-errorlogs"], drops: ["--maxfail="], isBuiltFor: true },
    {
      commands: ["clang-format"],
      kind: "format",
      writes: ["-i"],
      reports: words("--dry-run -n"),
      adds: ["--Werror"],
      settings: /[._]clang-format/,
      readsOnlyText: true,
    },
    {
      commands: words("clang-tidy run-clang-tidy"),
      writes: words("-fix --fix --fix-errors"),
      settings: /\.clang-tidy/,
    },
    { commands: ["cpplint"], settings: /CPPLINT\.cfg/, readsOnlyText: true },
  ],
  hooks: {
    "clang-format": { command: "clang-format -i", args: ["-style=file"], files },
    cpplint: { command: "cpplint", files },
  },
  fromSources,
  // CI and the usual commands name a folder that the user may call otherwise. Only the user's own is built already.
  async adapt(argv, project, cwd, hasPath) {
    const [named, system] = [folderNamedBy(argv), systemIn(project, cwd)];
    const isOwnTool = system === "meson" ? argv[0] === "meson" : argv[0] === "cmake" || argv[0] === "ctest";
    if (named === undefined || !system || !isOwnTool || argv.some((arg) => arg.startsWith("--preset")))
      return undefined;
    if (hasPath(posix.join(cwd, named, marks[system]))) return undefined;
    const folder = await usersFolder(system, project, cwd, hasPath);
    return folder === undefined || named === "." ? undefined : argv.map((arg) => (arg === named ? folder : arg));
  },
};
