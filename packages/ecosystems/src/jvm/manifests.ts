import { posix } from "node:path";
import type { CheckKind } from "@crossexamine/core";
import type { Manifests } from "../contract/manifests.ts";
import type { ProjectFiles } from "../contract/project.ts";
import { findFile, foldersUp, readText } from "../files/project.ts";
import { declaredOn, dependencyFiles } from "./artifacts.ts";
import { gradleFiles, programFor, reactorOf } from "./builds.ts";
import { modules } from "./modules.ts";

/** The build files of a module and of the folders above it, where its plugins may be set up. */
async function buildText(project: ProjectFiles, folder: string, names: string[]): Promise<string> {
  return (await Promise.all(foldersUp(folder).map((above) => readText(project, above, ...names)))).join("\n");
}

async function mavenCommand(kind: CheckKind, project: ProjectFiles, folder: string): Promise<string[] | undefined> {
  const goal = { test: "test", build: "test-compile", typecheck: "test-compile", lint: "checkstyle:check" }[kind];
  // Rules that a pom gives to one execution are not those of the goal, so only a rule file for the whole plugin will do.
  const plugin = /maven-checkstyle-plugin([\s\S]*?)<(?:\/plugin|executions)>/.exec(
    await buildText(project, folder, ["pom.xml"]),
  );
  if (kind === "lint" && !/<(?:configLocation|checkstyleRules)>/.test(plugin?.[1] ?? "")) return undefined;

  // By itself, a module would take its siblings from the user's repository, where they are absent or old.
  const reactor = await reactorOf(project, folder);
  const pom = posix.join(posix.relative(folder, reactor), "pom.xml");
  const module = reactor === folder ? [] : ["-f", pom, "-pl", posix.relative(reactor, folder), "-am"];
  return [await programFor("mvn", project, folder), "-B", ...module, goal];
}

const gradleLinters: [plugin: RegExp, task: string][] = [
  [/\bcheckstyle\b/, "checkstyleMain"],
  [/\barturbosch\.detekt\b|\bplugins\.detekt\b/, "detekt"],
  [/\bjlleitschuh\.gradle\.ktlint\b/, "ktlintCheck"],
];

async function gradleCommand(kind: CheckKind, project: ProjectFiles, folder: string): Promise<string[] | undefined> {
  const text = await buildText(project, folder, gradleFiles);
  const lint = gradleLinters.filter(([plugin]) => plugin.test(text)).map(([, task]) => task);
  // A build for several platforms has a task of each kind for each platform.
  const ofKotlin = /\bmultiplatform\b/i.test(text) && /\bjvm ?[({]/.test(text);
  const tasks = ofKotlin
    ? { test: ["jvmTest"], build: ["compileKotlinJvm"], typecheck: ["compileTestKotlinJvm"], lint }[kind]
    : { test: ["test"], build: ["assemble"], typecheck: ["testClasses"], lint }[kind];
  return tasks.length > 0 ? [await programFor("gradle", project, folder), ...tasks] : undefined;
}

const millFiles = ["build.mill", "build.sc"];

/** Either tool is called at the top of its build, although a part of that may have a build file too. */
function scalaCommand(kind: CheckKind, project: ProjectFiles, folder: string): string[] | undefined {
  const isPart = foldersUp(folder).some((above) => above !== folder && findFile(project, above, "build.sbt"));
  if (kind === "lint" || isPart) return undefined;
  if (findFile(project, folder, "build.sbt")) return ["sbt", "-batch", kind === "test" ? "test" : "Test/compile"];
  return [findFile(project, folder, "mill") ? "./mill" : "mill", "-i", kind === "test" ? "__.test" : "__.compile"];
}

export const manifests: Manifests = {
  names: ["pom.xml", ...gradleFiles, "build.sbt", ...millFiles],
  lockfiles: ["gradle.lockfile"],
  dependencyFiles,
  declaredOn,
  modules,
  toolSettings: /gradle(?:-wrapper)?\.properties|libs\.versions\.toml|gradlew(?:\.bat)?|mvnw(?:\.cmd)?/,
  async command(kind, project, folder) {
    if (findFile(project, folder, "pom.xml")) return mavenCommand(kind, project, folder);
    return (findFile(project, folder, ...gradleFiles) ? gradleCommand : scalaCommand)(kind, project, folder);
  },
};
