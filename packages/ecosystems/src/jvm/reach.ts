// Frameworks find classes by scanning, so nothing smaller than a module can be told to be out of reach.
import { posix } from "node:path";
import { words } from "../commands/arguments.ts";
import type { Reach, ReachCall, ReachTool } from "../contract/reach.ts";
import { matching, readText } from "../files/project.ts";
import { packagesReached, withDependencies, withoutImports } from "../reach/by-package.ts";
import { gradleSettings, reactorOf } from "./builds.ts";

/** By folder, the text of each pom that a build in the command's folder takes. */
async function reactorPoms({ project, cwd }: ReachCall): Promise<Map<string, string>> {
  const poms = new Map<string, string>();
  for (const folder of matching(project, /(?:^|\/)pom\.xml$/).map(posix.dirname)) {
    if ((await reactorOf(project, folder)) === cwd)
      poms.set(folder, (await readText(project, folder, "pom.xml")) ?? "");
  }
  return poms;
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
    const { args, cwd } = call;
    const poms = await reactorPoms(call);
    const picksItself = args.some((arg) => /^(?:-pl|--projects|-rf|-N|--non-recursive)\b|\/pom\.xml$/.test(arg));
    const isUnclear = (text: string) =>
      crossesModules.test(text) ||
      artifactsIn(text).some((name) => name.includes("$")) ||
      /<profile>[\s\S]*<module>/.test(text);
    if (picksItself || !poms.has(cwd) || [...poms.values()].some(isUnclear)) return undefined;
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

async function gradleScripts({ project }: ReachCall) {
  const paths = matching(project, /\.gradle(?:\.kts)?$|(?:^|\/)buildSrc\/.*\.(?:kt|groovy|java)$/);
  return Promise.all(paths.map(async (path) => ({ path, text: (await project.read(path)) ?? "" })));
}

/** `names` has each project's name by its folder. */
function gradleDependencies(names: Map<string, string>, scripts: { path: string; text: string }[], root: string) {
  const usedIn = ({ text }: { text: string }) => {
    const spelled = [...text.matchAll(/\bproject\((?:path ?[:=] ?)?["']([\w:-]*)|\bprojects\.([\w.]*)/g)].map(
      ([, path, accessor]) => plain(path ?? accessor ?? ""),
    );
    return [...names]
      .filter(([, name]) => spelled.some((each) => each.startsWith(plain(name))))
      .map(([folder]) => folder);
  };
  const ownerOf = (path: string) =>
    /\/build\.gradle/.test(path) && names.has(posix.dirname(path)) ? posix.dirname(path) : root;
  // Any script but a project's own may give its dependencies to every project.
  const usedBy = (folder: string) =>
    scripts.filter(({ path }) => [folder, root].includes(ownerOf(path))).flatMap(usedIn);
  return new Map([root, ...names.keys()].map((folder) => [folder, [root, ...usedBy(folder)]]));
}

const movesProjects = /projectDir|(?<!rootProject)\.name ?=|includeBuild|includeFlat/;
const computedProject = /\bproject\((?!(?:path ?[:=] ?)?["']:[\w:-]*["'])/;

const gradle: ReachTool = {
  commands: ["gradle", "gradlew"],
  dependsOn: "run",
  async select(call) {
    const { args, project, cwd, paths } = call;
    const [settings, scripts] = [await readText(project, cwd, ...gradleSettings), await gradleScripts(call)];
    const runsAllTests =
      args.some((arg) => words("test check build").includes(arg)) &&
      !args.some((arg) => /^(?:-p|--project-dir|--tests)\b/.test(arg));
    const isUnclear = scripts.some(({ text }) => crossesModules.test(text) || computedProject.test(text));
    if (!settings || movesProjects.test(settings) || isUnclear || !runsAllTests) return undefined;

    const included = [...settings.matchAll(/["']:?([\w:-]{1,200})["']/g)].map(([, name = ""]) => name);
    const names = new Map(included.map((name) => [posix.join(cwd, name.replaceAll(":", "/")), name]));
    const isOwn = ownTests(scripts.map(({ text }) => text));
    const reached = packagesReached(call, gradleDependencies(names, scripts, cwd), isOwn);
    if (!reached) return undefined;
    const hasTests = (folder: string) =>
      paths.some((path) => path.startsWith(`${posix.relative(cwd, folder)}/src/test/`));
    const all = [...names.keys()].filter((folder) => hasTests(folder) || reached.byAny.has(folder));
    const picked = all.filter((folder) => reached.byAny.has(folder));
    const spared = all
      .filter((folder) => !picked.includes(folder))
      .map((folder) => `--exclude-task=:${names.get(folder)}:test`);
    return { all, picked, unit: "projects", args: [...args, ...spared] };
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
