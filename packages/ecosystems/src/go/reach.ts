import { posix } from "node:path";
import { isWithin } from "@crossexamine/core";
import { words } from "../commands/arguments.ts";
import type { ProjectFiles } from "../contract/project.ts";
import type { Links, Reach, ReachCall, ReachTool, Selection } from "../contract/reach.ts";
import { matching } from "../files/project.ts";
import { selectFiles, splitArguments } from "../reach/operands.ts";
import { wordsInStrings } from "../reach/words.ts";

async function linker(project: ProjectFiles): Promise<(path: string, text: string) => Links> {
  const modules = await Promise.all(
    matching(project, /(?:^|\/)go\.mod$/).map(async (path) => ({
      folder: posix.dirname(path),
      name: /^module[ \t]{1,9}"?([^\s"]+)/m.exec((await project.read(path)) ?? "")?.[1],
    })),
  );
  const foldersOf = (word: string) =>
    modules.flatMap(({ folder, name }) =>
      name && isWithin(word, name) ? posix.join(folder, posix.relative(name, word)) : [],
    );

  return (path, text) => {
    const folder = posix.dirname(path);
    const strings = wordsInStrings(text);
    const own = path.endsWith("_test.go") ? `tests of ${folder}` : folder;
    // What is embedded may hold code or prose.
    const embedded = [...text.matchAll(/^\/\/go:embed (.{1,1000})/gm)]
      .flatMap(([, list = ""]) => words(list.replace(/all:|"/g, "")))
      .filter((pattern) => !/\.(?!go$|md$)\w+$/.test(pattern))
      .map((pattern) => posix.join(folder, pattern));
    return {
      names: [own],
      imports: [own, folder, ...strings.flatMap(foldersOf)],
      paths: [
        ...strings.filter((word) => foldersOf(word).length === 0 && !/^\w[\w-]*\.\w+\//.test(word)),
        ...embedded.flatMap((path) => [path, `${path}/*`]),
      ],
      loadsUnknown: text.includes("//go:linkname ") || embedded.some((path) => /^\*|^\.$/.test(path)),
      isGlobal: /(?:^|\/)vendor\//.test(path),
    };
  };
}

const flags = {
  valued:
    words(`-tags -timeout -run -skip -count -p -parallel -coverprofile -covermode -coverpkg -shuffle -vet -mod -ldflags
    --timeout --config -c --build-tags`),
  bare: words("-v -race -short -cover -failfast -json -trimpath --verbose --allow-parallel-runners"),
};

/** A pattern passes over a package that has no file for this system, but fails for one that is named. */
const isConstrained = (path: string, text: string) =>
  /^\/\/go:build /m.test(text) ||
  /_(?:windows|darwin|linux|freebsd|openbsd|netbsd|plan9|solaris|js|wasm|wasip1|android|ios|amd64|arm64|arm|386)(?:_test)?\.go$/.test(
    path,
  );

function selectPackages(call: ReachCall, whole: string[]): Selection | undefined {
  const { paths, reached, textOf } = call;
  const split = splitArguments(call.args, flags);
  const patterns = split?.operands.length ? split.operands : whole;
  const isLocal = (pattern: string) => /^\.(?:\/[\w-][\w./-]*?)?(?:\/\.\.\.|\/)?$/.test(pattern);
  if (!split || !patterns.every(isLocal) || split.flags.some((flag) => /^-(?:args|C|o)\b/.test(flag))) return undefined;
  const others = paths.filter((path) => path.endsWith("/go.mod")).map(posix.dirname);
  const isGiven = (folder: string) =>
    patterns.some((pattern) => {
      const start = posix.join(pattern.replace(/\/(?:\.\.\.)?$/, ""));
      const isPassedOver = /(?:^|\/)(?:[._][^/]|testdata(?:\/|$)|vendor\/)/.test(posix.relative(start, folder));
      return folder === start || (pattern.endsWith("...") && isWithin(folder, start) && !isPassedOver);
    }) && !others.some((other) => isWithin(folder, other));
  const files = paths.filter((path) => /(?:^|\/)[^._/][^/]*\.go$/.test(path));
  const plain = new Set(files.filter((path) => !isConstrained(path, textOf(path))).map(posix.dirname));
  const packagesOf = (chosen: string[]) =>
    [...new Set(chosen.map(posix.dirname))]
      .filter(isGiven)
      .map((folder) => (plain.has(folder) ? folder : `${folder}/...`));
  const [all, picked] = [packagesOf(files), packagesOf(files.filter((path) => reached.has(path)))];
  // With no package for this system among them, the command would fail.
  const mayOverreport = picked.every((word) => word.endsWith("/..."));
  return all.length > 0
    ? { all, picked, unit: "packages", args: split.flags, takesPaths: true, mayOverreport }
    : undefined;
}

/** What follows `--` goes to `go test`. */
function selectForGotestsum(call: ReachCall): Selection | undefined {
  const end = call.args.indexOf("--");
  const own = end === -1 ? call.args : call.args.slice(0, end);
  if (own.some((arg) => /^--(?:packages|raw-command|rerun-fails)/.test(arg))) return undefined;
  const given = call.args.slice(own.length + 1);
  const selection = selectPackages({ ...call, args: given }, given.length > 0 ? ["."] : ["./..."]);
  return selection && { ...selection, args: [...own, "--", ...selection.args] };
}

const tools: ReachTool[] = [
  { commands: ["gotestsum"], dependsOn: "run", select: selectForGotestsum },
  { commands: ["go test"], dependsOn: "run", select: (call) => selectPackages(call, ["."]) },
  { commands: ["go vet", "staticcheck"], dependsOn: "imports", select: (call) => selectPackages(call, ["."]) },
  { commands: ["golangci-lint run"], dependsOn: "imports", select: (call) => selectPackages(call, ["./..."]) },
  {
    commands: ["gofmt"],
    dependsOn: "file",
    onlyLists: true,
    select: (call) => selectFiles(call, { valued: [], bare: words("-l -s -e -d") }, /(?:^|\/)[^./][^/]*\.go$/),
  },
];

export const reach: Reach = {
  tools,
  linker,
  ties: {
    loads: /\b(?:plugin\.Open|packages\.Load|exec\.Command(?:Context)?\((?:\w{1,20}, )?"(?:go|make)")/,
    starts: /\bexec\.Command(?:Context)?\((?!(?:[\w.]{1,30}(?:\(\))?, )?"git")|\btestscript\./,
    lists: /\b(?:filepath\.(?:Walk|Glob)|(?:os|ioutil)\.(?:ReadDir|DirFS)|parser\.ParseDir)/,
    locates: /\bruntime\.Caller\(/,
    usesFolder: /\bos\.Getwd\(|"\.\.[/"]/,
    reads: /\b(?:os|ioutil)\.(?:ReadFile|Open)\(/,
  },
};
