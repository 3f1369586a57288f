import { posix } from "node:path";
import { words } from "../commands/arguments.ts";
import type { Reach, ReachCall, ReachTool } from "../contract/reach.ts";
import { spread } from "../reach/spread.ts";
import { anyText } from "../reruns/arguments.ts";
import { type CMakeCall, callsBelow } from "./cmake-lists.ts";
import { ctestFilters } from "./commands.ts";
import { topFolderOf } from "./systems.ts";

// A linker ties files together that no `#include` shows, so only the build's own targets say what a test holds. A test
// is left out only if its target and all that this links are spelled out, and none of them has a reached source.

type Call = CMakeCall & { path: string };

const isComputed = (word: string) => word.includes("$");
const isCompiled = (path: string) => /\.(?:c|cc|cpp|cxx)$/.test(path);

const declaresTarget = words("add_library add_executable");
const extendsTarget = words("target_sources target_link_libraries add_dependencies");
/** With these a program is built from more than its targets say, or one test relies on another. */
const hidesTies = words(`function macro add_custom_command add_custom_target link_libraries set_property
  target_precompile_headers`);
const hidingWord = /^(?:DEPENDS|FIXTURES_\w+|SOURCES|(?:INTERFACE_)?LINK_LIBRARIES|ENVIRONMENT)$|(?:^|[\s:])-include\b/;

const isUnclear = ({ name, args }: Call) =>
  hidesTies.includes(name) ||
  (extendsTarget.includes(name) && isComputed(args[0] ?? "")) ||
  args.some((arg) => hidingWord.test(arg));

/** By target, the words of the calls that make it: other targets, and sources by path from the root. */
function partsOfTargets(calls: Call[]): Map<string, string[]> {
  const parts = new Map<string, string[]>();
  for (const { args, path } of calls.filter(({ name }) => [...declaresTarget, ...extendsTarget].includes(name))) {
    const [target = "", ...rest] = args;
    const placed = rest.map((word) => (isCompiled(word) ? posix.join(posix.dirname(path), word) : word));
    parts.set(target, [...(parts.get(target) ?? []), ...placed]);
  }
  return parts;
}

/** A test's name and the words of its command, in either form of `add_test`. */
function testOf({ args }: Call): { name: string; command: string[] } {
  const [name = "", ...command] = args[0] === "NAME" ? args.slice(1).filter((arg) => arg !== "COMMAND") : args;
  return { name, command };
}

function sparedTargets(calls: Call[], { project, cwd, reached }: ReachCall): string[] {
  const parts = partsOfTargets(calls);
  const reachedPaths = new Set([...reached].map((path) => posix.join(cwd, path)));
  // A library that no call spells out is the system's, unless some target has a computed name.
  const hasComputedTargets = [...parts.keys()].some(isComputed);
  const isSafe = (word: string) => {
    if (isComputed(word)) return false;
    if (isCompiled(word)) return project.paths.has(word) && !reachedPaths.has(word);
    return parts.has(word) || !hasComputedTargets || /^[A-Z_]+$/.test(word);
  };
  return [...parts.keys()].filter((target) => {
    const all = spread([target], (each) => parts.get(each) ?? []);
    return all.every(isSafe) && all.some(isCompiled);
  });
}

const ctest: ReachTool = {
  commands: ["ctest"],
  dependsOn: "run",
  async select(call) {
    const { args, project, cwd } = call;
    const picksItself = args.some((arg) => [...ctestFilters, "--preset"].includes(arg.split("=")[0] ?? ""));
    if (picksItself || topFolderOf("cmake", project, cwd) !== cwd) return undefined;
    const calls = await callsBelow(project, cwd);
    if (calls.some(isUnclear)) return undefined;
    const [targets, tests] = [sparedTargets(calls, call), calls.filter(({ name }) => name === "add_test").map(testOf)];
    // Any argument may name a file or another program.
    const needed = tests
      .filter(({ name, command }) => isComputed(name) || command.length !== 1 || !targets.includes(command[0] ?? ""))
      .map(({ name }) => name);
    const spared = tests.map(({ name }) => name).filter((name) => !needed.includes(name));
    // Tests that are found as the project is built have no names here, and always run.
    const found = calls.filter(({ name }) => /_(?:discover|add)_tests$/.test(name)).map(({ args }) => args[0] ?? "");
    const picked = [...needed, ...found];
    // A module from outside the project may add tests too, so CTest is always started.
    if (picked.length === 0 || spared.length === 0) return undefined;
    return {
      all: [...picked, ...spared],
      picked,
      unit: "test programs",
      args: [...args, "-E", `^${anyText(spared)}$`],
    };
  },
};

export const reach: Reach = {
  tools: [ctest],
  linker: async () => (path, text) => {
    const included = [...text.matchAll(/^[ \t]*#[ \t]*include[ \t]*(?:["<]([^">\n]+)|\w)/gm)].map(([, name]) => name);
    // The build uses a source although no file includes it.
    const own = isCompiled(path) ? [`/${path}`] : [];
    return {
      names: [posix.basename(path), ...own],
      imports: [...included.flatMap((name) => (name ? posix.basename(name) : [])), ...own],
      loadsUnknown: included.includes(undefined),
    };
  },
  ties: {
    loads: /\bdlopen\(/,
    starts: /\b(?:system|popen|exec[lv]p?e?|posix_spawnp?)\(/,
    lists: /\b(?:opendir|scandir|glob|nftw)\(|directory_iterator/,
    locates: /__FILE__/,
  },
};
