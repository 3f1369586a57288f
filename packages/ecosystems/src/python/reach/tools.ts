import { posix } from "node:path";
import { words } from "../../commands/arguments.ts";
import type { ReachCall, ReachTool } from "../../contract/reach.ts";
import { findFile, foldersUp, readText } from "../../files/project.ts";
import { selectFiles } from "../../reach/operands.ts";

const unit = "test files";
const declaresTest = /^[ \t]{0,8}(?:async )?def test|^class Test|\bTestCase\b/m;

const possibleTests = ({ paths, textOf, roleOf }: ReachCall) =>
  paths.filter((path) => path.endsWith(".py") && (roleOf(path) === "test" || declaresTest.test(textOf(path))));

/** The files that hold pytest's settings among others. They name code for other reasons, so they are only searched. */
async function sharedSettings({ project, cwd }: ReachCall): Promise<string> {
  const names = words("pyproject.toml setup.cfg setup.py tox.ini pytest.ini .pytest.ini pytest.toml .coveragerc");
  const texts = foldersUp(cwd).flatMap((folder) => names.map((name) => readText(project, folder, name)));
  return (await Promise.all(texts)).join("\n");
}

/** A plugin of the project's own, or one that makes tests of other files or finds code by itself. */
const findsOtherwise =
  /pytest11|--(?:nbval|nbmake|mypy|flake8|pylint|ruff|black|doctest-glob|testmon|pyargs|lf|rootdir)\b|DJANGO_SETTINGS_MODULE|pytest[-_]django|pytest_collect_file|mark\.(?:dependency|order)\b/;

const loadsPlugin = /(?:^|[\s"'])-p[ "',]{0,9}(?!no:)\w/;

/** The options that the settings add to every run. Other tools' commands in the same files have a `-p` too. */
const addedOptions = (settings: string) => settings.match(/addopts.*(?:\n[ \t"'\]].*){0,99}/g) ?? [];

const measuresCoverage = (said: string) => /--cov\b/.test(said);

/** Each file, or the outermost folder around it that holds nothing which is kept. */
function outermost(files: readonly string[], kept: readonly string[]): string[] {
  const holding = new Set(kept.flatMap((path) => foldersUp(posix.dirname(path))));
  const folderOf = (path: string) => foldersUp(posix.dirname(path)).findLast((folder) => !holding.has(folder));
  return [...new Set(files.map((path) => (folderOf(path) ? `${folderOf(path)}/` : path)))];
}

const ownSettings = words("pytest.ini .pytest.ini pytest.toml");

/** pytest names a test from the folder of its settings, which it looks for from the folder that it is given. */
async function rootOfNames({ args, cwd, project }: ReachCall): Promise<string> {
  const given = args
    .map((arg) => posix.join(cwd, arg, "."))
    .filter((folder) => findFile(project, folder, ...ownSettings));
  for (const folder of [...given, ...foldersUp(cwd)]) {
    const shared = await Promise.all(
      words("pyproject.toml tox.ini setup.cfg").map((name) => readText(project, folder, name)),
    );
    if (findFile(project, folder, ...ownSettings) || /^\[(?:tool[.:])?pytest\b/m.test(shared.join("\n"))) return folder;
  }
  return cwd;
}

const pytest: ReachTool = {
  commands: ["pytest", "py.test"],
  dependsOn: "shared run",
  async quicker(call) {
    const [args, settings] = [call.args.join(" "), await sharedSettings(call)];
    const mayFail = /fail[-_]under|--cov-config/.test(`${args}\n${settings}`);
    const isMeasured = [args, ...addedOptions(settings)].some(measuresCoverage);
    return isMeasured && !mayFail && !call.args.includes("--") ? [...call.args, "--no-cov"] : undefined;
  },
  async select(call) {
    const { args, paths, reached, textOf } = call;
    const said = `${args.join(" ")}\n${await sharedSettings(call)}`;
    const ofTests = paths.filter((path) => call.roleOf(path) === "test" || path.endsWith("conftest.py")).map(textOf);
    const collectsOtherwise = ofTests.some((text) => /pytest_collect_file|mark\.(?:dependency|order)\b/.test(text));
    const hasPlugin = [args.join(" "), ...addedOptions(said)].some((options) => loadsPlugin.test(options));
    if (hasPlugin || findsOtherwise.test(said) || collectsOtherwise || args.includes("--")) return undefined;
    const hasExamples = (path: string) => said.includes("doctest") && textOf(path).includes(">>>");
    const all = [...new Set([...possibleTests(call), ...paths.filter(hasExamples)])];
    const picked = all.filter((path) => reached.has(path));
    const kept = paths.filter((path) => reached.has(path) || /(?:^|\/)test[^/]*\.(?:txt|rst)$/.test(path));
    const root = await rootOfNames(call);
    const nameOf = (path: string) => posix.relative(root, posix.join(call.cwd, path)) + (path.endsWith("/") ? "/" : "");
    // A test that is deselected is still imported, so what happens on import is as in a whole run.
    const spared = outermost(
      all.filter((path) => !reached.has(path)),
      [...kept, "."],
    ).map((path) => `--deselect=${nameOf(path)}`);
    const hasThreshold = measuresCoverage(said) && /fail[-_]under/.test(said);
    const limited = [...args, ...spared, ...(hasThreshold ? ["--no-cov"] : [])];
    return all.length > 0 ? { all, picked, unit, args: limited, mayUnderreport: hasThreshold } : undefined;
  },
};

const unittest: ReachTool = {
  commands: ["unittest"],
  dependsOn: "shared run",
  select(call) {
    const { args, reached, textOf } = call;
    const all = possibleTests(call);
    // Further patterns would widen a run that has one, and tests that a module loads by itself match none.
    if (args.some((arg) => arg.startsWith("-k")) || all.some((path) => textOf(path).includes("load_tests")))
      return undefined;
    const picked = all.filter((path) => reached.has(path));
    const moduleOf = (path: string) => posix.basename(path.replace(/(?:\/__init__)?\.py$/, ""));
    const patterns = [...new Set(picked.map(moduleOf))].flatMap((name) => ["-k", `${name}.`]);
    const start = args[0] === "discover" ? 1 : 0;
    return all.length > 0 ? { all, picked, unit, args: args.toSpliced(start, 0, ...patterns) } : undefined;
  },
};

const flags = {
  valued: words(`--config --select --ignore --extend-select --extend-ignore --exclude --extend-exclude --line-length -l
    --max-line-length --max-complexity --target-version -t --profile --output-format`),
  bare: words(`--check --check-only --diff --force-exclude --quiet -q --count --statistics --show-source --preview
    --skip-string-normalization -S`),
};

/** These judge a file that is named although their settings exclude it. */
function perFile(commands: string[], { sortsImports = false } = {}): ReachTool {
  return {
    commands,
    dependsOn: "file",
    select(call) {
      // A new module may turn another file's import from a third party's into the project's own.
      const selection = sortsImports && call.addsFiles ? undefined : selectFiles(call, flags, /\.pyi?$/);
      return selection && { ...selection, mayOverreport: true };
    },
  };
}

export const tools: ReachTool[] = [
  pytest,
  unittest,
  perFile(["ruff format", "black", "flake8", "pyflakes", "pycodestyle"]),
  perFile(["ruff check", "isort"], { sortsImports: true }),
];
