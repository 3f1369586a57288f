import { posix } from "node:path";
import { allValues } from "../commands/arguments.ts";
import type { CacheContext, ToolCache, ToolCall } from "../contract/caches.ts";
import type { ProjectFiles } from "../contract/project.ts";
import { foldersUp, matching } from "../files/project.ts";

const settingsNames = ["mypy.ini", ".mypy.ini", "pyproject.toml", "setup.cfg"];

/** Python imports these as it starts, or in place of the installed tool. */
const startsWithPython = /(?:^|\/)(?:(?:site|user)customize\.py|mypy\.py|mypy\/__(?:init|main)__\.py)$/;

/** Other plugins may be the project's own, or import it, as Django's does. */
const onlyReads = /^(?:pydantic|numpy|sqlalchemy)\./;

async function runsPlugin({ words, cwd }: ToolCall, project: ProjectFiles): Promise<boolean> {
  const paths = [
    ...allValues(words, ["--config-file"]).map((path) => posix.join(cwd, path)),
    ...foldersUp(cwd).flatMap((folder) => settingsNames.map((name) => posix.join(folder, name))),
  ];
  const text = (await Promise.all(paths.map(project.read))).join("\n");
  const lists = [...text.matchAll(/^plugins[ \t]*[=:][ \t]*(\[[^\]]{0,2000}|.*(?:\n[ \t].*)*)/gm)];
  return lists.flatMap(([, list = ""]) => list.match(/[\w./:-]+/g) ?? []).some((name) => !onlyReads.test(name));
}

export async function caches({ project, root, calls }: CacheContext): Promise<ToolCache[]> {
  const checking = calls.filter(({ words }) => words[0] === "mypy");
  const cwd = (checking[0] ?? calls.find(({ script }) => script.includes("mypy")))?.cwd;
  if (cwd === undefined) return [];
  const own = checking.filter((call) => call.cwd === cwd && !call.words.includes("--install-types"));
  const withPlugin = await Promise.all(own.map((call) => runsPlugin(call, project)));
  return [
    {
      place: posix.join(root, cwd, ".mypy_cache"),
      variable: "MYPY_CACHE_DIR",
      form: "folder",
      trustsTimes: "same second",
      runs: matching(project, startsWithPython),
      fills: own.filter((_, index) => !withPlugin[index]).map((call) => ({ call })),
    },
  ];
}
