import { homedir } from "node:os";
import { join } from "node:path";
import { words } from "../commands/arguments.ts";
import type { Reruns, RerunTool } from "../contract/reruns.ts";
import { namesIn } from "../host/disk.ts";
import { every, withoutFlags, withoutOperands } from "../reruns/arguments.ts";

const valued = words("--cov --rootdir --ignore --ignore-glob --deselect --confcutdir -c -p -o");
/** The last of `-x` and `--maxfail` wins, also over the settings file. */
const noLimit = "--maxfail=0";

const pytest: RerunTool = {
  commands: ["pytest", "py.test"],
  name: "pytest",
  worksBare: true,
  narrow(args, tests) {
    if (!every(tests, "file")) return undefined;
    const ids = tests.map(({ file, name = "" }) => [file, ...name.split("::").slice(1)].join("::"));
    // Coverage would slow each repeat, and a few tests would miss its threshold.
    const unmeasured = args.some((arg) => /^--cov\b/.test(arg)) && !args.includes("--no-cov") ? ["--no-cov"] : [];
    return [...withoutOperands(withoutFlags(args, ["-k"]), valued), noLimit, ...unmeasured, ...ids];
  },
  keepGoing: (args, output) =>
    /^!+ (?:.*stopping after|Interrupted: \d+ error)/m.test(output)
      ? [...args, noLimit, "--continue-on-collection-errors"]
      : undefined,
};

/** Before Python 3.11, the brackets after a test's name hold only its class. */
const unittestName = /^(test\w*) \((?:\w+\.)*?(\w+)(?:\.\1)?\)/;
const failFast = words("-f --failfast");

const unittest: RerunTool = {
  commands: ["unittest", "manage.py test"],
  name: "unittest",
  narrow(args, tests) {
    const found = tests.map(({ name = "" }) => [...(unittestName.exec(name) ?? [])]);
    if (found.some(({ length }) => length === 0)) return undefined;
    const patterns = new Set(found.map(([, method, className]) => `*.${className}.${method}`));
    const picks = [...patterns].flatMap((pattern) => ["-k", pattern]);
    return withoutFlags(args, ["-k"], failFast).toSpliced(args[0] === "discover" ? 1 : 0, 0, ...picks);
  },
  keepGoing: (args) => (args.some((arg) => failFast.includes(arg)) ? withoutFlags(args, [], failFast) : undefined),
};

const missingModule = /(?:no module named|library stub for module named|\bimport) \\?['"]([\w.]{1,300})\\?['"]/i;

function placesOfMissing(line: string, folders: readonly string[]): string[] | undefined {
  const parts = missingModule.exec(line)?.[1]?.split(".");
  if (!parts) return undefined;
  const { VIRTUAL_ENV, CONDA_PREFIX, PYTHONPATH } = process.env;
  const own = folders.flatMap((folder) => words(".venv venv env").map((name) => join(folder, name)));
  const sites = [...own, join(homedir(), ".local"), VIRTUAL_ENV, CONDA_PREFIX].flatMap((prefix) =>
    prefix ? namesIn(join(prefix, "lib")).map((version) => join(prefix, "lib", version, "site-packages")) : [],
  );
  const searched = [
    ...folders,
    ...folders.map((folder) => join(folder, "src")),
    ...sites,
    ...(PYTHONPATH?.split(":") ?? []),
  ];
  const last = (parts.at(-1) ?? "").toLowerCase();
  // A name may go on with an extension, or be within the name of the file that stands for an editable install.
  const isModule = (name: string) => name.toLowerCase().split(/[.-]/).includes(last);
  return searched
    .map((folder) => join(folder, ...parts.slice(0, -1)))
    .flatMap((folder) =>
      namesIn(folder)
        .filter(isModule)
        .map((name) => join(folder, name)),
    );
}

export const reruns: Reruns = {
  tools: [pytest, unittest],
  placesOfMissing,
  conditionalSkip: {
    words: ["skip", "Skip"],
    pattern: /skipif|importorskip|pytest\.skip\(|skip(?:If|Unless|Test)|SkipTest|add_marker/,
  },
};
