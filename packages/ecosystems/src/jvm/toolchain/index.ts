import type { Toolchain } from "../../contract/toolchain.ts";
import { userFolder } from "../../host/folders.ts";
import { gradleCaches, gradleHomes, gradleNeeds, isGradleOutput } from "./gradle.ts";
import { mavenHomes, mavenSettings } from "./maven.ts";

/** Many projects ignore every jar, and so the one that their wrapper needs. */
const wrapperJar = /\/(?:gradle\/wrapper\/gradle|\.mvn\/wrapper\/maven)-wrapper\.jar$/;

export const toolchain: Toolchain = {
  programs: ["java", "mvn", "gradle"],
  variables: ["JAVA_HOME", "GRADLE_RO_DEP_CACHE"],
  installationVariables: ["JAVA_HOME"],
  installationMarks: ["lib/jvm.cfg", "bin/m2.conf"],
  homes: () => [
    { folder: userFolder.home(".sdkman/candidates") },
    { folder: userFolder.home(".jdks") },
    ...mavenHomes(),
    ...gradleHomes(),
  ],
  settings: mavenSettings,
  kindOfIgnored: (path, source) => (path === source && wrapperJar.test(path) ? "dependencies" : undefined),
  remakes: isGradleOutput,
  needs: gradleNeeds,
  caches: gradleCaches,
};
