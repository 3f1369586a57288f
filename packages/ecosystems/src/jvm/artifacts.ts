import { posix } from "node:path";
import type { DeclaredOnLine, DependencyFiles } from "../contract/manifests.ts";
import type { ProjectFiles } from "../contract/project.ts";
import { foldersUp, readText } from "../files/project.ts";

/** How poms, Gradle's scripts and its catalogs name a library or a plugin, and its version or the property that holds it. */
const spellings = [
  /<groupId>(?<group>[\w.-]+)<\/groupId>\s*<artifactId>(?<name>[\w.-]+)<\/artifactId>(?:\s*<version>(?<version>[^<]+)<)?/g,
  /(?<!module = )["'](?<group>[\w-]+\.[\w.-]+):(?<name>[\w.-]+)(?::(?<version>[^"'\s]{1,80}))?["']/g,
  /\b(?:module|id) = "(?<name>[\w.:-]+)"(?:, version(?:\.ref)? = "(?<version>[\w.-]+)")?/g,
  /\bgroup = "(?<group>[\w.-]+)", name = "(?<name>[\w.-]+)"(?:, version(?:\.ref)? = "(?<version>[\w.-]+)")?/g,
  /\bid[ (]["'](?<name>[\w.-]+)["']\)? version ["'](?<version>[\w.-]+)/g,
];

/** The libraries and plugins that a build file names. A library's id is its group and its name, with a colon between. */
export function artifactsIn(text: string): { id: string; version: string | undefined }[] {
  const spelledOut = text.replace(/\bkotlin\("(?=[\w.]+"\) version)/g, 'id("org.jetbrains.kotlin.');
  return spellings
    .flatMap((pattern) => [...spelledOut.matchAll(pattern)])
    .map(({ groups = {} }) => ({ id: [groups.group, groups.name].filter(Boolean).join(":"), version: groups.version }));
}

const property = /(?:<|^[ \t]{0,20}(?:val |def )?)([\w.-]{1,80})(?:>| ?= ?["']?)(\d[\w.-]*)/gm;
const propertyFiles = ["pom.xml", "gradle.properties", "dependencies.gradle"];

/** Gives a function that puts a property's value in place of its name. The nearest definition counts. */
export async function withProperties(project: ProjectFiles, path: string) {
  const above = foldersUp(posix.dirname(path)).flatMap((folder) =>
    propertyFiles.map((name) => posix.join(folder, name)),
  );
  const texts = await Promise.all([path, ...above].toReversed().map((each) => readText(project, ".", each)));
  const values = new Map([...texts.join("\n").matchAll(property)].map(([, name, value]) => [name, value]));
  return (version = "") => (/^\d/.test(version) ? version : values.get(version.replace(/[${}]/g, "")));
}

export const dependencyFiles: DependencyFiles = {
  names: ["pom.xml", "build.gradle", "build.gradle.kts", "libs.versions.toml"],
  dependenciesIn: async (project, path) =>
    artifactsIn((await readText(project, ".", path)) ?? "").map(({ id }) => id.replace(":", "/")),
};

export function declaredOn(line: string): DeclaredOnLine | undefined {
  const name = /<artifactId>([\w.-]+)</.exec(line)?.[1] ?? artifactsIn(line)[0]?.id.replace(":", "/");
  return name === undefined ? undefined : { name, isCertain: true };
}
