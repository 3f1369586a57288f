import { join, posix, relative } from "node:path";
import { isWithin } from "@crossexamine/core";
import type { Build, BuildContext } from "../../contract/builds.ts";
import { quote } from "../../shell/quote.ts";
import { readSteps } from "../../shell/read-steps.ts";
import { inlineScript } from "../../shell/wrappers.ts";
import { readMakefile, topFolderOf } from "../systems.ts";
import { configuredIn, setupOf, systemOfFolder } from "./folders.ts";
import { type BuildPlace, placeNamedBy } from "./named.ts";
import { building, buildingAfresh, configuring } from "./scripts.ts";

const isTracked = ({ project }: BuildContext, folder: string) =>
  [...project.paths].some((path) => isWithin(path, folder));

/** The build folder that the command, or a step of its script, works in. */
async function namedPlace(context: BuildContext): Promise<BuildPlace | undefined> {
  const { project, root, argv, cwd } = context;
  const steps = readSteps(inlineScript([...argv]) ?? argv.map(quote).join(" "), posix.join(root, cwd)) ?? [];
  for (const step of steps) {
    const call = { argv: step.argv, cwd: relative(root, step.cwd ?? root) || "." };
    const place = await placeNamedBy(call, project, (folder) => systemOfFolder(join(root, folder)));
    if (place && !isTracked(context, place.folder)) return place;
  }
  return undefined;
}

/** A folder of the user's, which a command may use without naming it to a build tool. */
function usersPlace(context: BuildContext): BuildPlace | undefined {
  const { project, root, argv, cwd, buildFolders } = context;
  const all = buildFolders.flatMap((path) => configuredIn(join(root, path))).map((path) => relative(root, path));
  const folder = all.find((each) => isWithin(posix.join(cwd, argv[0] ?? ""), each)) ?? all[0];
  const system = folder === undefined ? undefined : systemOfFolder(join(root, folder));
  if (folder === undefined || !system || isTracked(context, folder)) return undefined;
  const own = relative(root, setupOf(system, join(root, folder))?.source ?? root) || ".";
  const source = topFolderOf(system, project, own) ?? topFolderOf(system, project, folder);
  return source === undefined ? undefined : { system, source, folder };
}

/** Whether the command starts a program from the folder, or a Makefile that only stands in front of a build tool. */
async function needsFolder({ project, argv: [program = ""], cwd }: BuildContext, { system, folder }: BuildPlace) {
  if (isWithin(posix.join(cwd, program), folder)) return true;
  return program === "make" && (await readMakefile(project, cwd)).includes(`${system} `);
}

async function scriptFor(place: BuildPlace, { project, root, layout }: BuildContext): Promise<string> {
  const setup = setupOf(place.system, join(root, place.folder));
  if (layout !== "relocate" && setup?.place === join(root, place.folder))
    return [...(setup.hasDownloads ? [configuring(place, [], setup)] : []), building(place)].join(" && ");
  // The user's folder names the working tree everywhere, and a build from it would write there.
  const script = await buildingAfresh(place, project, setup);
  // Meson keeps its place in binary files too. It writes them again in the next copy, if its main file looks old.
  const isMoved = layout === "relocate" && place.system === "meson";
  return isMoved ? `${script} && rm ${quote(posix.join(place.folder, ".ninja_log"))}` : script;
}

/** The build that brings the command's build folder up to date. */
export async function builds(context: BuildContext): Promise<Build[]> {
  const named = await namedPlace(context);
  const place = named ?? usersPlace(context);
  if (!place) return [];
  const output = context.buildFolders.find((path) => isWithin(place.folder, path)) ?? place.folder;
  const need = named || (await needsFolder(context, place)) ? "certain" : "likely";
  const isAfresh =
    context.layout === "relocate" && !setupOf(place.system, join(context.root, place.folder))?.hasDownloads;
  const argv = ["sh", "-c", await scriptFor(place, context)];
  return [{ argv, cwd: ".", makes: [output], need, ...(isAfresh && { startsAfresh: true }) }];
}
