import type { Toolchain } from "../../contract/toolchain.ts";
import { userFolder } from "../../host/folders.ts";
import { gradleCaches, gradleHomes, gradleNeeds, isGradleOutput } from "./gradle.ts";
import { mavenHomes, mavenSettings } from "./maven.ts";
import { scalaHomes } from "./scala.ts";

/** Many projects ignore every jar, and so the one that their wrapper needs. */
const wrapperJar = /\/(?:gradle\/wrapper\/gradle|\.mvn\/wrapper\/maven)-wrapper\.jar$/;

export const toolchain: Toolchain = {
  programs: ["java", "mvn", "gradle", "sbt"],
  variables: ["JAVA_HOME", "GRADLE_RO_DEP_CACHE", "COURSIER_CACHE"],
  installationVariables: ["JAVA_HOME"],
  installationMarks: ["lib/jvm.cfg", "bin/m2.conf"],
  homes: () => [
    { folder: userFolder.home(".sdkman/candidates") },
    { folder: userFolder.home(".jdks") },
    { folder: userFolder.home("Library/Java/JavaVirtualMachines") },
    ...mavenHomes(),
    ...gradleHomes(),
    ...scalaHomes(),
  ],
  // Java ignores TMPDIR, and Seatbelt does not take an IPv4 address in IPv6 form for the loopback.
  underSeatbelt: (folder) => ({ JAVA_TOOL_OPTIONS: `-Djava.io.tmpdir=${folder} -Djava.net.preferIPv4Stack=true` }),
  trials: [
    {
      program: "java",
      what: "write a temporary file in Java",
      script: `folder=$(java -XshowSettings:properties -version 2>&1 | sed -n 's/^ *java.io.tmpdir = //p')
test -n "$folder" && rm "$(mktemp "$folder/trial.XXXXXX")"`,
    },
  ],
  settings: mavenSettings,
  kindOfIgnored: (path, source) => (path === source && wrapperJar.test(path) ? "dependencies" : undefined),
  remakes: isGradleOutput,
  needs: gradleNeeds,
  caches: gradleCaches,
};
