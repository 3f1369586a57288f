import { availableParallelism } from "node:os";
import { posix } from "node:path";
import { isWithin } from "@crossexamine/core";
import type { Assignment, Project, TestCommand, TestFile } from "../../contract/tests.ts";
import { pathsBelow } from "../../files/project.ts";
import { isNamed } from "../../runners/names.ts";
import { quote } from "../../shell/quote.ts";
import { usersFolder } from "../builds/choose.ts";
import { marks, setupOf } from "../builds/folders.ts";
import type { BuildPlace } from "../builds/named.ts";
import { clearing, configuring, testSwitches } from "../builds/scripts.ts";
import type { System } from "../systems.ts";
import { buildFolderVariable } from "../toolchain.ts";
import { type Body, readTestProgram, type TestProgram } from "./cases.ts";
import { instrument } from "./instrument.ts";
import run from "./run.sh?raw";

const mostHosts = 5;

/** The tests that a run is to start. */
export function wantedIn({ tests }: TestProgram, only?: readonly string[]): Body[] {
  const named = tests.filter(({ name }) => only?.some((wanted) => isNamed(name, wanted)));
  return named.length > 0 ? named : tests;
}

const hasMain = (text: string) => /\bmain\s{0,9}\(|_CONFIG_(?:IMPLEMENT_WITH_)?MAIN\b/.test(text);

/** The test itself, and then the like tests whose place it can take in a state whose build does not list it. */
async function hostsOf({ project, test, testPaths }: Assignment, { framework }: TestProgram): Promise<string[]> {
  const isTest = new RegExp(testPaths);
  const language = (path: string) => /\.(?:(c)|cc|cpp|cxx)$/.exec(path)?.map(Boolean).join();
  const distance = (path: string) => posix.relative(`/${posix.dirname(test.path)}`, `/${path}`).split("/").length;
  const candidates = [...project.paths]
    .filter((path) => path !== test.path && isTest.test(path) && language(path) === language(test.path))
    .sort((a, b) => distance(a) - distance(b));
  const hosts = [test.path];
  for (const path of candidates) {
    if (hosts.length > mostHosts) break;
    const text = (await project.read(path)) ?? "";
    const other = readTestProgram(text);
    const isAlike = other.framework === framework && other.tests.length > 0 && hasMain(text) === hasMain(test.content);
    if (isAlike) hosts.push(path);
  }
  return hosts;
}

/** The user's build folder is the start, unless it is among the snapshot's files. */
async function buildFolderOf(system: System, project: Project, source: string): Promise<string> {
  const own = await usersFolder(system, project, source, (path) => project.isInstalled(posix.join(project.root, path)));
  const isFree = own !== undefined && pathsBelow(project, posix.join(source, own)).length === 0;
  return isFree && isWithin(posix.join(source, own), source) ? own : "crossexamine-build";
}

/** Keeps a folder that was configured at this very place, and sets up any other anew. It runs in the source folder. */
async function configureScript(place: BuildPlace, project: Project): Promise<string> {
  const { system, source, folder } = place;
  const setup = setupOf(system, posix.join(project.root, source, folder));
  const here = { ...place, source: "." };
  const switches = await testSwitches(place, project);
  const isInPlace = `grep -qsF "$here/"${quote(folder)} ${quote(posix.join(folder, marks[system]))}`;
  const fresh = `${clearing(here)} && ${configuring(here, [...(setup?.choices ?? []), ...switches], setup)}`;
  if (system === "meson") {
    const again = configuring(here, ["--reconfigure", ...switches]);
    return `if ${isInPlace}; then ${again}; else ${fresh}; fi`;
  }
  const listing = [...(setup?.choices ?? []), ...switches, "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON"];
  return `{ ${isInPlace} || { ${clearing(here)}; }; } && ${configuring(here, listing, setup)}`;
}

/** GoogleTest would otherwise run the set-up of the other tests, and the tests of the program's other files. */
const filterFor = (tests: Body[]) =>
  tests
    .flatMap(({ name }) => [name, `*/${name}/*`, `${name.replace(".", "/*.")}`, `*/${name.replace(".", "/*.")}`])
    .join(":");

/** The command that builds and runs one test file of the project in `cwd`. */
export async function testCommand(
  assignment: Assignment,
  cwd: string,
  build: { system: System } | { system: "make"; target: string },
): Promise<TestCommand> {
  const { project, test, only, scriptsDir, outputDir } = assignment;
  const program = readTestProgram(test.content);
  const wanted = wantedIn(program, only);
  const place =
    build.system === "make"
      ? undefined
      : { system: build.system, source: cwd, folder: await buildFolderOf(build.system, project, cwd) };
  const fromCwd = ({ path }: Pick<TestFile, "path">) => posix.relative(`/${cwd}`, `/${path}`);
  const hosts = (await hostsOf(assignment, program)).filter((path) => isWithin(path, cwd) && /^[\w./+-]+$/.test(path));
  const values = {
    system: build.system,
    folder: place?.folder ?? "",
    test: fromCwd(test),
    hosts: hosts.map((path) => fromCwd({ path })).join(" "),
    // Under a framework, the arguments only choose tests.
    has_arguments: program.framework === "none" ? "yes" : "",
    make_target: build.system === "make" ? build.target : "",
    jobs: `${availableParallelism()}`,
    scripts: scriptsDir,
    log: posix.join(outputDir, "log"),
  };
  const script = [
    ...Object.entries(values).map(([name, value]) => `${name}=${quote(value)}`),
    ...(place ? [`configure() { ${await configureScript(place, project)}; }`] : []),
    run,
  ];
  const folder = place && posix.join(cwd, place.folder);
  return {
    argv: ["sh", posix.join(scriptsDir, "run.sh")],
    cwd,
    env: {
      ...(folder && { [buildFolderVariable]: folder }),
      ...(program.framework === "googletest" && { GTEST_FILTER: filterFor(wanted) }),
    },
    cache: folder && posix.join(project.root, folder),
    scripts: { "run.sh": script.join("\n"), "test.inc": instrument(test.content, program, wanted) },
  };
}
