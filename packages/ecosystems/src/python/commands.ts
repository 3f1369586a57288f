import { basename } from "node:path";
import { leadingFlags, words } from "../commands/arguments.ts";
import { byPrefix, launcher, testFolders, usual } from "../commands/by-prefix.ts";
import { anyProgram, downloadsWith } from "../commands/general-hazards.ts";
import { callOfOneTask } from "../commands/task-calls.ts";
import type { Commands } from "../contract/commands.ts";
import type { TaskRunner } from "../contract/tasks.ts";
import { hatchCall, noxCall, sessionTool, toxCall } from "./sessions/calls.ts";
import { sessionRunners } from "./sessions/runners.ts";

const filters = words("-k -m --deselect --ignore --ignore-glob");

function moduleRun(args: readonly string[]): string[] | undefined {
  const { flags, rest } = leadingFlags(args, words("-W -X"));
  return flags.has("-m") || basename(rest[0] ?? "") === "manage.py" ? rest : undefined;
}

/** Any other name is taken for one of the project's scripts. */
function programRunByHatch(args: readonly string[]): string[] | undefined {
  const call = hatchCall(args);
  const isProgram =
    /^(?:python[\d.]*|pytest|coverage|mypy|(?:based)?pyright|ruff|black|isort|flake8|pylint|pre-commit)$/;
  return call && isProgram.test(call.script) ? [call.script, ...call.args] : undefined;
}

export const commands: Commands = {
  tools: [
    byPrefix(["pytest", "py.test"], {
      kinds: ["test"],
      filters,
      narrowing: words("--lf --last-failed"),
      valued: words("-n -p -c -o -W --tb --maxfail --timeout --durations --cov-report --junitxml"),
      whole: testFolders,
      unless: words("--collect-only --co --fixtures"),
    }),
    byPrefix("unittest", {
      kinds: ["test"],
      filters: ["-k"],
      valued: words("-s -p -t"),
      whole: ["discover", ...testFolders],
    }),
    byPrefix("manage.py test", { kinds: ["test"] }),
    byPrefix("hatch test", {
      kinds: ["test"],
      filters,
      valued: words("-py --python -i --include -x --exclude"),
      whole: testFolders,
      unless: ["--show"],
    }),
    // It runs the linter, and then the formatter.
    byPrefix("hatch fmt", { ...usual.linter, needs: ["--check"], unless: ["-f", "--formatter"] }),
    byPrefix("hatch build", { kinds: ["build"], valued: words("-t --target") }),
    sessionTool("tox", toxCall),
    sessionTool("nox", noxCall),
    byPrefix(["mypy", "pyright", "basedpyright", "ty check", "pyrefly check"], usual.typeChecker),
    byPrefix("ruff check", { ...usual.linter, filters: ["--select"] }),
    byPrefix(["ruff format", "black"], usual.formatter),
    byPrefix("flake8", { ...usual.linter, silent: true }),
    byPrefix("pylint", usual.linter),
  ],
  launchers: [
    { program: /^python[\d.]*$/, inner: moduleRun },
    launcher("uvx", "--from --with"),
    launcher("uv run", "--with --extra --group --python -p"),
    ...["poetry run", "pipenv run", "pdm run"].map((command) => launcher(command)),
    { program: /^hatch$/, inner: programRunByHatch },
  ],
  formatters: ["black"],
  mentions: {
    test: words("pytest unittest"),
    typecheck: [...words("mypy basedpyright pyright pyrefly"), "ty check"],
    lint: words("ruff flake8 pylint"),
  },
  onlyRead: { pip: /^(?:list|show|freeze)\b/, pip3: /^(?:list|show|freeze)\b/, uv: /^pip (?:list|show|freeze)\b/ },
  onlyFormats: /^(?:black|ruff format)\b/,
  passedOn: { filters, narrowing: ["--lf"] },
  scripts: { interpreters: ["python", "python3"], extensions: ["py"] },
  hazards: {
    never_ends: [/--looponfail|\b(?:ptw|pytest-watch)\b/],
    rewrites: [/\b(?:ruff format|black|isort)\b(?![^&|;\n]{0,1000}--(?:check|diff))/],
    releases: [/\btwine upload\b/],
    installs: [/\b(?:pip3? install|(?:poetry|pdm|pipenv) (?:install|ci)|uv sync)\b/],
  },
  hazardHints: {
    releases: [anyProgram("twine")],
    downloads: [downloadsWith("pip3?|uv|uv pip|poetry|pipenv|pdm"), anyProgram("uvx pipx")],
    never_ends: [anyProgram("uvicorn gunicorn http.server jupyter"), /^(?:flask|streamlit) run/],
  },
  credentialFiles: [".pypirc"],
};

export const taskRunners: TaskRunner[] = [
  { name: "poe", programs: ["poe", "pdm"], readCall: (_, args) => callOfOneTask(args) },
  ...sessionRunners,
];
