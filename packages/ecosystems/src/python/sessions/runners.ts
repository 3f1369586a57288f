import { posix } from "node:path";
import type { ProjectFiles } from "../../contract/project.ts";
import type { TaskCall, TaskFiles, TaskNames, TaskRunner } from "../../contract/tasks.ts";
import { hatchCall, isPythonName, noxCall, type SessionCall, toxCall } from "./calls.ts";

const readers = () => import("./files.ts");

const asTaskCall = (call?: SessionCall): TaskCall | undefined =>
  call && { names: call.names, folder: ".", packages: [], args: call.args, needsNoTask: call.isIndirect };

/** Only the names are given. To run a session as a task would install its dependencies. */
function filesOf(
  call: string[],
  names: string[],
  noun: string,
  namesIn: (project: ProjectFiles, path: string) => Promise<TaskNames>,
): TaskFiles {
  return { call, names, looksIn: "nearest", tasksIn: async () => undefined, inventory: { noun, namesIn } };
}

async function toxNames(project: ProjectFiles, path: string): Promise<TaskNames> {
  const sessions = await (await readers()).toxSessions(project, posix.dirname(path));
  const text = (await project.read(path)) ?? "";
  // Outside its commands and dependencies, any word may be a factor from which names are made.
  const factors = new Set(text.replace(/^(?:commands|deps|description) *=.*/gm, "").split(/[^\w.]+/));
  const mayHave = (name: string) =>
    !sessions || name === "ALL" || name.split("-").some((factor) => isPythonName(factor) || factors.has(factor));
  return { names: new Set(sessions?.keys()), mayHave };
}

async function noxNames(project: ProjectFiles, path: string): Promise<TaskNames> {
  const names = new Set((await (await readers()).noxSessions(project, posix.dirname(path)))?.keys());
  const text = (await project.read(path)) ?? "";
  // A session may also come from an import, a loop or a decorator of the project's own.
  const computes =
    /^(?: +@.*session|[^@]*\bnox\.session\(|from [\w.]+ import \*|@(?!(?:nox\.)?(?:session|parametrize)))/;
  const isComputed = text.split("\n").some((line) => computes.test(line));
  return { names, mayHave: () => names.size === 0 || isComputed };
}

async function hatchNames(project: ProjectFiles, path: string): Promise<TaskNames> {
  const scripts = [...((await (await readers()).hatchSessions(project, posix.dirname(path)))?.keys() ?? [])];
  const names = new Set(scripts.flatMap((name) => [name, name.replace(/^default:/, "")]));
  // Hatch runs a program if no script has the name. It has environments of its own, and those of a matrix.
  const isNoProgram = /(?:^|:)(?:tests?|lint|check|fmt|format|style|typing|types|typecheck|cov|all|docs)(?:[-_]\w+)?$/;
  return { names, mayHave: (name) => names.size === 0 || /^hatch-|^[^.:]*\./.test(name) || !isNoProgram.test(name) };
}

export const sessionRunners: TaskRunner[] = [
  {
    name: "tox",
    programs: ["tox"],
    readCall: (_, args) => asTaskCall(toxCall(args)),
    files: filesOf(["tox", "-e"], ["tox.ini", "tox.toml"], "environment", toxNames),
  },
  {
    name: "nox",
    programs: ["nox"],
    readCall: (_, args) => asTaskCall(noxCall(args)),
    files: filesOf(["nox", "-s"], ["noxfile.py"], "session", noxNames),
  },
  {
    name: "hatch",
    programs: ["hatch"],
    readCall(_, args) {
      const call = hatchCall(args);
      return (
        call && { names: [[call.env ?? [], call.script].flat().join(":")], folder: ".", packages: [], args: call.args }
      );
    },
    files: filesOf(["hatch", "run"], ["hatch.toml", "pyproject.toml"], "script", hatchNames),
  },
];
