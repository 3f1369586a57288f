import { posix } from "node:path";
import type { ProjectFiles } from "../contract/project.ts";
import { findFile, foldersUp, readText } from "../files/project.ts";
import { namesIn } from "../host/disk.ts";
import { findProgram } from "../host/programs.ts";
import { gradleDistributions, mavenDistributions } from "./toolchain/folders.ts";

export const gradleSettings = ["settings.gradle", "settings.gradle.kts"];
export const gradleFiles = ["build.gradle", "build.gradle.kts", ...gradleSettings];

/** The folder of the outermost pom that has this one among its modules, or among theirs. */
export async function reactorOf(project: ProjectFiles, module: string): Promise<string> {
  for (const folder of foldersUp(module).slice(1)) {
    const listed = ((await readText(project, folder, "pom.xml")) ?? "").matchAll(/<module>([^<]*)<\/module>/g);
    const modules = [...listed].map(([, path = ""]) => posix.join(folder, path.trim().replace(/pom\.xml$/, ""), "."));
    if (modules.some((path) => path.replace(/\/$/, "") === module)) return reactorOf(project, folder);
  }
  return module;
}

const wrappers = {
  mvn: { script: "mvnw", settings: ".mvn/wrapper/maven-wrapper.properties", downloads: mavenDistributions },
  gradle: { script: "gradlew", settings: "gradle/wrapper/gradle-wrapper.properties", downloads: gradleDistributions },
};

/** The project's wrapper, unless it would have to download its tool and the user has one. */
export async function programFor(tool: keyof typeof wrappers, project: ProjectFiles, folder: string): Promise<string> {
  const { script, settings, downloads } = wrappers[tool];
  const home = foldersUp(folder).find((above) => findFile(project, above, script));
  if (home === undefined) return tool;

  const url = /^distributionUrl\s*=(.*)\.zip\s*$/m.exec((await readText(project, home, settings)) ?? "")?.[1] ?? "";
  // Some versions of Maven's wrapper drop `-bin` from the folder's name.
  const names = [posix.basename(url), posix.basename(url, "-bin")];
  const isDownloaded = downloads().some((path) => names.includes(path.split("/").at(-2) ?? "") && holdsTool(path));
  if (!isDownloaded && findProgram(tool)) return tool;
  return `${posix.relative(folder, home) || "."}/${script}`;
}

/** A download that failed leaves only a lock and a part of the archive. */
const holdsTool = (folder: string) => namesIn(folder).some((name) => !/\.(?:lck|part|zip)$/.test(name));
