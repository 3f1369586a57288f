import { posix } from "node:path";
import type { DeclaredVersion, Facts } from "../contract/facts.ts";
import type { ProjectFiles } from "../contract/project.ts";
import { readText } from "../files/project.ts";
import { toolchainRequired, versionsRequired } from "../files/versions.ts";
import { artifactsIn, dependencyFiles, withProperties } from "./artifacts.ts";

const java = ["Java", "JDK"];

/** Where a build file sets the version of Java that it compiles with or for. */
const javaVersions = [
  /<(?:java\.version|maven\.compiler\.(?:release|source|target)|release)>(?:1\.)?(\d+)</g,
  /\b(?:JavaLanguageVersion\.of|jvmToolchain)\((\d+)\)/g,
  /\b(?:source|target)Compatibility ?= ?(?:JavaVersion\.VERSION_|["'])?(?:1[._])?(\d+)/g,
];

/** The names in prose of the products whose version a plugin or a parent sets. */
const products: [RegExp, string][] = [
  [/^org\.springframework\.boot(?::|$)/, "Spring Boot"],
  [/^org\.jetbrains\.kotlin[.:]/, "Kotlin"],
  [/^io\.quarkus\b/, "Quarkus"],
  [/^io\.ktor\b/, "Ktor"],
  [/^org\.junit\.jupiter:|^org\.junit:junit-bom$/, "JUnit"],
  [/^com\.android\.(?:application|library)$/, "AGP"],
];

function namesOf(id: string): string[] {
  return [id, id.slice(id.indexOf(":") + 1), ...products.flatMap(([pattern, name]) => (pattern.test(id) ? name : []))];
}

async function versionsIn(project: ProjectFiles, path: string): Promise<DeclaredVersion[]> {
  const name = posix.basename(path);
  const text = (await readText(project, ".", path)) ?? "";
  if (name === ".java-version") return toolchainRequired(java, text.replace(/^1\./, ""));
  if (name.endsWith("-wrapper.properties")) {
    const [, tool = "", version] = /^distributionUrl.*\b(gradle|maven)-(\d[\d.]*)-/m.exec(text) ?? [];
    return toolchainRequired([tool], version);
  }
  const resolve = await withProperties(project, path);
  const targets = javaVersions.flatMap((pattern) => [...text.matchAll(pattern)]);
  return [
    ...targets.flatMap(([, version]) => toolchainRequired(java, version, "later")),
    ...artifactsIn(text).flatMap(({ id, version }) => versionsRequired(namesOf(id), resolve(version))),
  ];
}

export const facts: Facts = {
  inheritance:
    /\b(?:extends|implements|lombok)\b|^(?:[^:]*\b(?:class|object|interface) \w+(?:<.*>)?|.*\)) ?: [A-Z]|\b(?:enum|data|record) /,
  definitions: [
    /\b(?:class|interface|enum|record|object|trait|typealias|def) (?<name>\w+)/,
    /\bfun (?:<[^<>]*> )?(?:\w+\.)?(?<name>\w+)/,
    /^ {0,4}(?:\w+ ){0,3}va[lr] (?<name>\w+)/,
    /^\s*(?:public|protected|private|static) [^=(]*\b(?<name>\w+)(?:\(| =|;)/,
    /^\s+(?<name>[A-Z][A-Z\d_]+)(?:[,;]$|\()/,
  ],
  defaults: [
    /\$\{(?<name>[\w.-]+):(?<value>[^${}]+)\}/,
    /^\s*(?:public|protected|private|static) [^=(]*\b(?<name>\w+) = (?<value>.+)/,
    /\bconst val (?<name>\w+)(?:: \w+)? = (?<value>.+)/,
  ],
  languageNames: /toString|hashCode|compareTo|(?:read|write)Object|readResolve|serialVersionUID/,
  toolVariables: /JAVA_\w+|MAVEN_\w+|GRADLE_\w+|ANDROID_\w+|SPRING_\w+/,
  versions: {
    names: [...dependencyFiles.names, "gradle-wrapper.properties", "maven-wrapper.properties", ".java-version"],
    versionsIn,
  },
};
