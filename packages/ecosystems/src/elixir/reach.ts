// Any module can call any other without importing it, so files are linked by the last parts of the names of modules.
import { posix } from "node:path";
import { words } from "../commands/arguments.ts";
import type { ProjectFiles } from "../contract/project.ts";
import type { FileRole, HiddenTies, Links, Reach, ReachTool } from "../contract/reach.ts";
import { matching } from "../files/project.ts";
import { filesGiven, selectFiles, splitArguments } from "../reach/operands.ts";
import { formatValues, testValues } from "./commands.ts";
import { keywordsOf, readMixFile, stepsOf } from "./mix-file.ts";

const declared = /\bdef(?:module|protocol)[ (](?:\w{1,99}\.){0,20}([A-Z]\w{0,99})/g;
const lastPart = /\b[A-Z]\w{0,99}\b(?!\.[A-Z{])/g;
const plain = (name: string) => name.toLowerCase().replaceAll("_", "");

async function linker(project: ProjectFiles) {
  const manifests = await Promise.all(matching(project, /(?:^|\/)mix\.exs$/).map(project.read));
  // Phoenix finds views, layouts and templates by names that it works out.
  const findsByConvention = manifests.some((text) => text?.includes("{:phoenix"));
  return (path: string, text: string, role: FileRole): Links => {
    const modules = [...text.matchAll(declared)].map(([, name = ""]) => name);
    const isModule = path.endsWith(".ex") && modules.length > 0;
    return {
      // After an edit, a file may no longer declare the module that its name stands for, and others may still use it.
      names: [...modules, posix.parse(path).name].map(plain),
      imports: [...new Set(text.replace(declared, "").match(lastPart))].map(plain),
      isGlobal:
        role === "tests" ||
        /\bdefimpl\b|\bMix\.Tasks\./.test(text) ||
        (role === "product" && (findsByConvention || !isModule)),
    };
  };
}

const ties: HiddenTies = {
  loads:
    /\bModule\.(?:safe_)?concat\b|\bCode\.(?:eval|require|compile)_|"Elixir\.|\bMix\.Task\.(?:re)?run\b|:code\.all_|:modules\b/,
  starts: /\bSystem\.(?:cmd|shell)\b|\bPort\.open\b|:os\.cmd\b/,
  lists: /\bPath\.wildcard\b|\bFile\.ls\b/,
  locates: /\b__(?:DIR__|ENV__\.file)\b/,
  usesFolder: /\bFile\.cwd\b/,
  reads: /\bFile\.(?:read|open|stream)\b/,
  leaks: /\b(?:Application|System)\.(?:put|delete)_env\b|:persistent_term\.put\b|\bFile\.cd\b|:named_table\b/,
  holdsState: /\buse (?:GenServer|Agent)\b|:ets\./,
};

const test: ReachTool = {
  commands: ["mix test"],
  dependsOn: "shared run",
  // The manifest names the module that starts the application, and so leads to all that runs beside any test.
  settings: /(?:^|\/)(?:mix|config\/\w+)\.exs$/,
  async select(call) {
    const { args, project, cwd, reached, settings } = call;
    const split = splitArguments(args, {
      valued: [...testValues, "--exclude"],
      bare: words("--trace --color --warnings-as-errors --force"),
    });
    const alias = keywordsOf((await readMixFile(project, cwd)) ?? "", "aliases").entries.get("test");
    const takesFiles = alias === undefined || stepsOf(alias)?.at(-1) === "test";
    const choosesOtherwise =
      args.some((arg) => /^--(?:cover|only|stale|failed|partitions)/.test(arg)) ||
      /\btest_(?:paths|pattern|load_filters)\b/.test(settings);
    if (!split || !takesFiles || choosesOtherwise) return undefined;
    const all = filesGiven(split.operands, call)?.filter((path) => /^(?:apps\/\w+\/)?test\/.*_test\.exs$/.test(path));
    if (!all?.length) return undefined;
    const picked = all.filter((path) => reached.has(path));
    // A run also compiles the code that no test reaches, so there always is one.
    const some = picked.length > 0 ? picked : all.slice(0, 1);
    return { all, picked: some, unit: "test files", args: split.flags, takesPaths: true };
  },
};

const format: ReachTool = {
  commands: ["mix format"],
  dependsOn: "file",
  settings: /(?:^|\/)\.formatter\.exs$/,
  select(call) {
    const flags = { valued: formatValues, bare: words("--check-formatted --dry-run") };
    const selection = selectFiles(call, flags, /\.(?:exs?|heex)$/);
    // A file that is named is judged although the settings leave it out.
    return selection && { ...selection, mayOverreport: true };
  },
};

export const reach: Reach = { tools: [test, format], linker, ties };
