import { existsSync } from "node:fs";
import { basename, dirname, join, relative } from "node:path";
import type { CacheContext, ToolCache } from "../../contract/caches.ts";
import type { OwnHome, RunContext, RunNeeds, ToolHome } from "../../contract/toolchain.ts";
import { matching } from "../../files/project.ts";
import { pathsIn, textOf } from "../../host/disk.ts";
import { findProgram } from "../../host/programs.ts";
import { gradleFiles, gradleSettings } from "../builds.ts";
import { gradleDistributions, gradleHome } from "./folders.ts";

/** Gradle's own API as a jar. It is large and slow to make, and the same for everyone. */
const generatedJars = () =>
  pathsIn(join(gradleHome(), "caches"))
    .flatMap((version) => pathsIn(join(version, "generated-gradle-jars")))
    .filter((path) => path.endsWith(".jar"));

/** The rest of `caches` stays hidden: it holds the user's compiled init scripts, which may hold credentials. */
export const gradleHomes = (): ToolHome[] => [
  { folder: gradleHome(), parts: ["caches/modules-2", "wrapper", "jdks"] },
  ...generatedJars().map((folder) => ({ folder })),
];

/** The user's properties that say where JDKs are. Any other may hold a secret. */
function jdkProperties(): [name: string, value: string][] {
  const text = textOf(join(gradleHome(), "gradle.properties")) ?? "";
  const lines = text.matchAll(/^(org\.gradle\.java\.(?:home|installations\.paths))[ \t]*[=:](.*)$/gm);
  return [...lines].map(([, name = "", value = ""]) => [name, value.trim()]);
}

/** Without a failure's message, nothing would show that the test lacked a service or a variable. */
const showFailures = `gradle.projectsEvaluated { build ->
  build.rootProject.allprojects { project ->
    project.tasks.withType(Test).configureEach { test ->
      [test.testLogging, test.testLogging.quiet].each { logging ->
        logging.events = logging.events + org.gradle.api.tasks.testing.logging.TestLogEvent.FAILED
        logging.exceptionFormat = 'full'
      }
    }
  }
}
`;

/** Gradle locks files beside all that it reads, so each folder is the run's own and only what lies in it is linked. */
function ownHome(allowNetwork: boolean): OwnHome {
  const unpacked = [...gradleDistributions(), join(gradleHome(), "jdks")].flatMap(pathsIn);
  const shared = [...unpacked, ...generatedJars()].filter((path) => !/\.(?:lck|lock|part)$/.test(path));
  const properties = [
    ...jdkProperties(),
    ["org.gradle.daemon", "false"],
    ["org.gradle.caching", "false"],
    ["org.gradle.vfs.watch", "false"],
    ["org.gradle.welcome", "never"],
    ["kotlin.compiler.execution.strategy", "in-process"],
  ];
  return {
    files: {
      "gradle.properties": properties.map((property) => `${property.join("=")}\n`).join(""),
      "init.d/crossexamine.gradle": `${allowNetwork ? "" : "gradle.startParameter.offline = true\n"}${showFailures}`,
    },
    links: Object.fromEntries(shared.map((path) => [relative(gradleHome(), path), path])),
    // Compiling a build script in Kotlin takes several times as long as a small build.
    keeps: ["caches"],
  };
}

export function gradleNeeds({ allowNetwork }: RunContext): RunNeeds {
  if (!existsSync(gradleHome()) && !findProgram("gradle")) return {};
  const caches = join(gradleHome(), "caches");
  const jdks = jdkProperties().flatMap(([, paths]) => paths.split(","));
  return {
    ownHomes: { GRADLE_USER_HOME: ownHome(allowNetwork) },
    env: existsSync(join(caches, "modules-2")) ? { GRADLE_RO_DEP_CACHE: caches } : undefined,
    programs: jdks.map((jdk) => join(jdk.trim(), "bin/java")).filter(existsSync),
  };
}

/** What runs before any task does. */
const buildLogic = /\.gradle(?:\.kts)?$|(?:^|\/)(?:gradlew$|gradle\.properties$|(?:gradle|buildSrc|build-logic)\/)/;

/** The compiled build scripts. A dry run makes them, and starts no test. */
export async function gradleCaches({ project, calls }: CacheContext): Promise<ToolCache[]> {
  const [call] = calls.filter(({ words }) => /^gradlew?$/.test(words[0] ?? ""));
  if (!call) return [];
  const fills = [{ call, argv: [call.argv[0] ?? "", "--dry-run", "testClasses"], oncePer: "" }];
  const runs = matching(project, buildLogic);
  return [{ place: gradleHome(), variable: "GRADLE_USER_HOME", form: "folder", startsEmpty: true, runs, fills }];
}

const hasAny = (folder: string, names: string[]) => names.some((name) => existsSync(join(folder, name)));
const liesInBuild = (folder: string): boolean =>
  hasAny(folder, gradleSettings) || (dirname(folder) !== folder && liesInBuild(dirname(folder)));

/** A module needs no build file of its own, so there the folder's content must tell. */
export function isGradleOutput(path: string): boolean {
  if (basename(path) !== "build") return false;
  return hasAny(dirname(path), gradleFiles) || (hasAny(path, ["classes", "libs"]) && liesInBuild(dirname(path)));
}
