import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, isAbsolute, join } from "node:path";
import { laterRoundVariable } from "../../contract/reruns.ts";
import type { ToolHome } from "../../contract/toolchain.ts";
import { realPathOf, textOf } from "../../host/disk.ts";
import { userFolder } from "../../host/folders.ts";
import { findProgram } from "../../host/programs.ts";
import { mavenHome } from "./folders.ts";

const userSettings = () => join(mavenHome(), "settings.xml");

/** Every run asks for this, so it is found without loading an XML parser. */
function localRepository(): string {
  const text = (textOf(userSettings()) ?? "").replace(/<!--[\s\S]*?(?:-->|$)/g, "");
  const named = /<localRepository>([^<]*)/.exec(text)?.[1]?.trim() ?? "";
  const path = named.replace(/^\$\{(?:user\.home|env\.HOME)\}/, () => homedir());
  return isAbsolute(path) ? path : join(mavenHome(), "repository");
}

export const mavenHomes = (): ToolHome[] => [
  { folder: localRepository() },
  { folder: mavenHome(), parts: ["wrapper", "toolchains.xml"] },
];

const options = [
  // Java takes the home folder from the user database, which would lead past a stand-in to the real one.
  "-Duser.home=$HOME",
  // Maven's own process is too short-lived to gain from the optimising compiler. Tests run in another.
  "-XX:TieredStopAtLevel=1",
  // Maven judges by file times whether a class is up to date, and those of a copy mean nothing until it has built there.
  `$([ -n "$${laterRoundVariable}" ] || echo -DlastModGranularityMs=-2000000000)`,
  "-Dmaven.resources.overwrite=true",
  // Maven 4 would lock files in the repository, which is read-only.
  "-Daether.syncContext.named.factory=rwlock-local",
];

/** The settings of the user and of the installation without their credentials, and the script that `mvn` reads first. */
export async function mavenSettings(): Promise<Map<string, string>> {
  const program = realPathOf(findProgram("mvn") ?? "/nonexistent");
  if (!program && !existsSync(mavenHome())) return new Map();

  const { harmlessMavenSettings } = await import("./maven-settings.ts");
  // The user's repository is read-only, so nothing could be downloaded into it even with a network.
  const offline = existsSync(localRepository());
  const installed = program && realPathOf(join(dirname(program), "../conf/settings.xml"));
  const files = [userSettings(), ...(installed ? [installed] : [])];
  return new Map([
    ...files.map((path) => [path, harmlessMavenSettings(textOf(path) ?? "", offline)] as const),
    [userFolder.home(".mavenrc"), `MAVEN_OPTS="${options.join(" ")} $MAVEN_OPTS"\n`],
  ]);
}
