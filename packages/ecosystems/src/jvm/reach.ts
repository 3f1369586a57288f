// Frameworks find classes by scanning, so nothing smaller than a module can be told to be out of reach.
import { posix } from "node:path";
import { isWithin } from "@crossexamine/core";
import { words } from "../commands/arguments.ts";
import type { Reach, ReachCall, ReachTool } from "../contract/reach.ts";
import { matching, readText } from "../files/project.ts";
import { packagesReached, withDependencies, withoutImports } from "../reach/by-package.ts";
import { gradleSettings, reactorOf } from "./builds.ts";

/** By folder, the text of each build file at or below the command's folder. */
async function buildFiles({ project, cwd }: ReachCall, name: RegExp): Promise<Map<string, string>> {
  const paths = matching(project, name).filter((path) => isWithin(path, cwd));
  const texts = await Promise.all(paths.map(project.read));
  return new Map(paths.map((path, at) => [posix.dirname(path), texts[at] ?? ""]));
}

/** A module's tests serve only itself, unless a build hands them to others. */
function ownTests(texts: Iterable<string>): (path: string) => boolean {
  const areShared = [...texts].some((text) =>
    /test-jar|<classifier>tests|sourceSets\W{1,3}test\b|configuration ?[:=]/.test(text),
  );
  return (path) => !areShared && path.startsWith("src/test/");
}

/** A build that takes sources from another folder, or judges all modules together. */
const crossesModules =
  /[dD]irectory>[^<]{0,200}\.\.\/|<source>[^<]{0,200}\.\.\/|srcDirs?\b.{0,200}(?:\.\.\/|root)|report-aggregate|[vV]erification|\bkover|<minimum>/;

const artifactsIn = (text: string) => [...text.matchAll(/<artifactId>([^<]*)</g)].map(([, name = ""]) => name.trim());
const without = (text: string, tag: string) => text.replace(new RegExp(`<${tag}>[\\s\\S]*?</${tag}>`, "g"), "");

const maven: ReachTool = {
  commands: ["mvn", "mvnw"],
  dependsOn: "run",
  async select(call) {
    const { args, project, cwd } = call;
    const found = [...(await buildFiles(call, /(?:^|\/)pom\.xml$/))];
    const reactors = await Promise.all(found.map(([folder]) => reactorOf(project, folder)));
    const poms = new Map(found.filter((_, at) => reactors[at] === cwd));
    const picksItself = args.some((arg) => /^(?:-pl|--projects|-rf|-N|--non-recursive)\b|\/pom\.xml$/.test(arg));
    const isUnclear = (text: string) =>
      crossesModules.test(text) ||
      artifactsIn(text).some((name) => name.includes("$")) ||
      /<profile>[\s\S]*<module>/.test(text);
    if (picksItself || [...poms.values()].some(isUnclear)) return undefined;
    const folderOf = new Map([...poms].map(([folder, text]) => [artifactsIn(without(text, "parent"))[0], folder]));
    // A module's parent is among what it depends on, and so is all that the parent hands down.
    const usedBy = (text: string) =>
      artifactsIn(without(text, "dependencyManagement")).flatMap((name) => folderOf.get(name) ?? []);
    const dependencies = new Map([...poms].map(([folder, text]) => [folder, usedBy(text)]));
    const reached = packagesReached(call, dependencies, ownTests(poms.values()));
    if (!reached) return undefined;
    const isModule = (folder: string) => !poms.get(folder)?.includes("<modules>") || reached.byAny.has(folder);
    const picked = withDependencies(reached.byAny, dependencies).filter(isModule);
    const listed = [...reached.byAny].sort().map((folder) => posix.relative(cwd, folder) || ".");
    return {
      all: [...poms.keys()].filter(isModule),
      picked,
      unit: "modules",
      args: [...args, "-pl", listed.join(), "-am"],
    };
  },
};

/** How a name is spelled both in a project's path and in its accessor, as `my-lib` and `myLib` are. */
const plain = (name: string) => name.toLowerCase().replace(/[^a-z\d]/g, "");

const gradle: ReachTool = {
  commands: ["gradle", "gradlew"],
  dependsOn: "run",
  async select(call) {
    const { args, project, cwd, paths } = call;
    const settings = await readText(project, cwd, ...gradleSettings);
    const builds = await buildFiles(call, /(?:^|\/)build\.gradle(?:\.kts)?$/);
    const scripts = await Promise.all(
      matching(project, /\.gradle(?:\.kts)?$|(?:^|\/)buildSrc\/.*\.(?:kt|groovy|java)$/).map(async (path) => ({
        path,
        text: (await project.read(path)) ?? "",
      })),
    );
    const movesProjects = /projectDir|(?<!rootProject)\.name ?=|includeBuild|includeFlat/.test(settings ?? "");
    const runsTests = args.some((arg) => words("test check build").includes(arg));
    const isUnclear = scripts.some(
      ({ text }) => crossesModules.test(text) || /\bproject\((?!(?:path ?[:=] ?)?["']:[\w:-]*["'])/.test(text),
    );
    if (
      !settings ||
      movesProjects ||
      isUnclear ||
      !runsTests ||
      args.some((arg) => /^(?:-p|--project-dir|--tests)\b/.test(arg))
    )
      return undefined;

    const included = [...settings.matchAll(/["']:?([\w:-]{1,200})["']/g)].map(([, name = ""]) => name);
    const names = new Map(included.map((name) => [posix.join(cwd, name.replaceAll(":", "/")), name]));
    const usedIn = (text: string) => {
      const spelled = [...text.matchAll(/\bproject\((?:path ?[:=] ?)?["']([\w:-]*)|\bprojects\.([\w.]*)/g)].map(
        ([, path, accessor]) => plain(path ?? accessor ?? ""),
      );
      return [...names]
        .filter(([, name]) => spelled.some((each) => each.startsWith(plain(name))))
        .map(([folder]) => folder);
    };
    // Any other script may give its dependencies to every project.
    const isShared = (path: string) => !names.has(posix.dirname(path)) || !/\/build\.gradle/.test(path);
    const common = [cwd, ...scripts.filter(({ path }) => isShared(path)).flatMap(({ text }) => usedIn(text))];
    const dependencies = new Map(
      [cwd, ...names.keys()].map((folder) => [folder, [...common, ...usedIn(builds.get(folder) ?? "")]]),
    );
    const reached = packagesReached(call, dependencies, ownTests(scripts.map(({ text }) => text)));
    if (!reached) return undefined;
    const hasTests = (folder: string) =>
      paths.some((path) => path.startsWith(`${posix.relative(cwd, folder)}/src/test/`));
    const all = [...names.keys()].filter(hasTests);
    const spared = all.filter((folder) => !reached.byAny.has(folder));
    // Everything is still compiled and checked, so the command is run even if it has no test left.
    const picked = [
      ...all.filter((folder) => !spared.includes(folder)),
      ...(spared.length === all.length ? [cwd] : []),
    ];
    return {
      all,
      picked,
      unit: "projects",
      args: [...args, ...spared.map((folder) => `--exclude-task=:${names.get(folder)}:test`)],
    };
  },
};

export const reach: Reach = {
  tools: [maven, gradle],
  linker: withoutImports,
  ties: {
    starts: /\bProcessBuilder\b|\bgetRuntime\(\)\.exec\b|\bGradleRunner\b/,
    lists: /\bFiles\.(?:walk|list|find)\w{0,8}\(|\.listFiles\(|\.walk(?:TopDown)?\(/,
    usesFolder: /"\.\.[/"]|"user\.dir"/,
  },
};
