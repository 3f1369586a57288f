import { posix } from "node:path";
import { isWithin } from "@crossexamine/core";
import { ecosystems } from "../catalogue.ts";
import { hazardsIn } from "../commands/hazards.ts";
import type { Build, BuildRequest } from "../contract/builds.ts";
import { isGeneratedName } from "../files/build-output.ts";
import { isSource } from "../files/kinds.ts";
import { foldersUp } from "../files/project.ts";
import { toolchains } from "./toolchains.ts";

const generatorNames = ["generate", "codegen"];

const onlyBuilds = (script: string) => hazardsIn(script).every((hazard) => hazard === "rewrites");

async function generatorIn({ project }: BuildRequest, folder: string): Promise<string[] | undefined> {
  for (const { files } of ecosystems().flatMap(({ taskRunners = [] }) => taskRunners)) {
    const tasks = await files?.tasksIn(project, folder);
    const name = generatorNames.find(
      (each) => tasks?.has(each) && onlyBuilds(tasks.get(each)?.commands.join("\n") ?? ""),
    );
    if (files && name) return [...((await files.callIn?.(project, folder)) ?? files.call), name];
  }
  return undefined;
}

/** Generated output belongs to the nearest generator above it. One above the command may make what is not known. */
async function generatorsOf(context: BuildRequest): Promise<Build[]> {
  const generated = context.output.filter((path) => isGeneratedName(posix.basename(path)) || isSource(path));
  const folders = new Set([...generated.map(posix.dirname), context.cwd].flatMap(foldersUp));
  const builds: Build[] = [];
  for (const cwd of [...folders].sort((a, b) => foldersUp(b).length - foldersUp(a).length)) {
    const argv = await generatorIn(context, cwd);
    const makes = generated.filter((path) => isWithin(path, cwd) && !builds.some((each) => each.makes.includes(path)));
    if (argv) builds.push({ argv, cwd, makes, ...(makes.length > 0 && { need: "likely" }) });
  }
  return builds;
}

/** The project's commands that make the ignored output which a command may need, in the order to run them. */
export async function findBuilds(context: BuildRequest): Promise<Build[]> {
  const generators = await generatorsOf(context);
  const rest = context.output.filter((path) => !generators.some(({ makes }) => makes.includes(path)));
  const buildFolders = rest.filter((path) => toolchains.isBuildFolder(posix.join(context.root, path)));
  const asked = { ...context, output: rest.filter((path) => !buildFolders.includes(path)), buildFolders, onlyBuilds };
  const builds = await Promise.all(ecosystems().map(({ toolchain }) => toolchain?.builds?.(asked)));
  return [...generators, ...builds.flatMap((each) => each ?? [])];
}
