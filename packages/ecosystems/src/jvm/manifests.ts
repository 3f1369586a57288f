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

async function gradleCommand(kind: CheckKind, project: ProjectFiles, folder: string): Promise<string[] | undefined> {
  const task = { test: "test", build: "assemble", typecheck: "testClasses", lint: "checkstyleMain" }[kind];
  if (kind === "lint" && !/\bcheckstyle\b/.test(await buildText(project, folder, gradleFiles))) return undefined;
  return [await programFor("gradle", project, folder), task];
}

export const manifests: Manifests = {
  names: ["pom.xml", ...gradleFiles],
  lockfiles: ["gradle.lockfile"],
  dependencyFiles,
  declaredOn,
  modules,
  toolSettings: /gradle(?:-wrapper)?\.properties|libs\.versions\.toml|gradlew(?:\.bat)?|mvnw(?:\.cmd)?/,
  command: (kind, project, folder) =>
    (findFile(project, folder, "pom.xml") ? mavenCommand : gradleCommand)(kind, project, folder),
};
