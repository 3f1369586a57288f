import { posix } from "node:path";
import { words } from "../commands/arguments.ts";
import type { CheckSupport, RemoteHook } from "../contract/checks.ts";
import type { ProjectFiles } from "../contract/project.ts";
import { foldersUp, readText } from "../files/project.ts";
import { virtualEnvNames } from "./environments.ts";
import { commandsBehind } from "./sessions/commands-behind.ts";

const files = /\.pyi?$/;
const ruff = { drops: ["--output-format=", "--diff"], settings: /\.?ruff\.toml/ };
const ruffCheck: RemoteHook = { command: "ruff check --force-exclude", files };

/** An interpreter that is older than the project asks for would reject newer syntax, so it says nothing. */
const compile = `import sys
if sys.version_info < (3, int(sys.argv[1])): print("python3 is older than this project needs", file=sys.stderr); sys.exit(127)
try: compile(open(sys.argv[2], "rb").read(), sys.argv[2], "exec", dont_inherit=True)
except SyntaxError as e: sys.exit("%s:%s: %s" % (sys.argv[2], e.lineno, e.msg))`;

async function leastVersion(project: ProjectFiles, path: string, text: string): Promise<string> {
  const around = foldersUp(posix.dirname(path)).flatMap((folder) =>
    [".python-version", "pyproject.toml"].map((name) => readText(project, folder, name)),
  );
  const stated = /^(?:(?:# )?(?:requires-)?python *= *["'][>=^~ ]*|#!.*python)?3\.(\d+)/m;
  return (
    [text.slice(0, 1000), ...(await Promise.all(around))].map((each) => stated.exec(each ?? "")?.[1]).find(Boolean) ??
    "0"
  );
}

export const checks: CheckSupport = {
  tools: [
    {
      commands: ["ruff check"],
      ...ruff,
      writes: words("--fix --unsafe-fixes --exit-non-zero-on-fix --show-fixes"),
      reports: ["--no-fix"],
    },
    { commands: ["ruff format"], ...ruff, reports: ["--check"] },
    { commands: ["black"], reports: ["--check"], drops: words("--diff -q --quiet") },
    {
      commands: ["isort"],
      kind: "format",
      reports: words("--check-only --check -c"),
      drops: ["--diff"],
      readsOnlyText: true,
      settings: /\.isort\.cfg/,
    },
    { commands: ["flake8"], settings: /\.flake8/ },
    { commands: ["pylint"], settings: /\.?pylintrc/ },
    { commands: ["mypy"], settings: /\.?mypy\.ini/ },
    { commands: ["pyright", "basedpyright"], settings: /pyrightconfig\.json/ },
    { commands: ["pytest"], settings: /conftest\.py|\.coveragerc/, drops: words("--splits= --group=") },
    { commands: ["coverage run"], kind: "test", includes: ["pytest", "unittest"] },
    { commands: words("pyflakes pycodestyle pydocstyle bandit"), kind: "lint", readsOnlyText: true },
    { commands: ["codespell"], kind: "lint", writes: ["-w", "--write-changes"], reads: /./, readsOnlyText: true },
    { commands: ["yamllint"], kind: "lint", reads: /\.ya?ml$/, settings: /\.yamllint.*/ },
    { commands: ["pyupgrade"], kind: "format", alwaysRewrites: true, readsOnlyText: true },
    { commands: ["lint-imports", "deptry"], kind: "other" },
  ],
  hooks: {
    ruff: ruffCheck,
    "ruff-check": ruffCheck,
    "ruff-format": { command: "ruff format --force-exclude", files },
    mypy: { command: "mypy", args: ["--ignore-missing-imports", "--scripts-are-modules"], files },
    codespell: { command: "codespell", files: /./ },
    yamllint: { command: "yamllint", files: /\.ya?ml$/ },
    isort: { command: "isort --filter-files", files },
    ...Object.fromEntries(
      words("black flake8 pylint pyright pyupgrade bandit pydocstyle").map((command) => [command, { command, files }]),
    ),
  },
  actions: {
    ...Object.fromEntries(
      ["astral-sh/ruff-action", "chartboost/ruff-action"].map((name) => [
        name,
        ({ args = "check", src = "." }) => ({ script: `ruff ${args} ${src}` }),
      ]),
    ),
    "psf/black": ({ options = "--check", src = "." }) => ({ script: `black ${options} ${src}` }),
    "isort/isort-action": ({ configuration = "--check-only", sortPaths = "." }) => ({
      script: `isort ${configuration} ${sortPaths}`,
    }),
    "py-actions/flake8": ({ args = "", path = "." }) => ({ script: `flake8 ${args} ${path}` }),
    "jakebailey/pyright-action": (inputs) => ({
      script: `pyright ${inputs["extra-args"] ?? ""}`,
      folder: inputs["working-directory"],
    }),
  },
  parsers: [
    {
      language: "Python",
      files: /\.py$/,
      // Notebooks that are kept as scripts hold commands of their own.
      commandFor: async (path, text, project) =>
        /^#!.*python2|^# (?:%%|Databricks)/m.test(text)
          ? undefined
          : ["python3", "-I", "-c", compile, await leastVersion(project, path, text)],
    },
  ],
  // An environment that the user has activated is on PATH already.
  programFolders: (hasPath, folder) =>
    process.env.VIRTUAL_ENV
      ? []
      : virtualEnvNames.filter((name) => hasPath(posix.join(folder, name, "pyvenv.cfg"))).map((name) => `${name}/bin`),
  commandsBehind,
  standIns: { python: "python3" },
  fetchers: ["uvx", "pipx run", "uv tool run"],
};
