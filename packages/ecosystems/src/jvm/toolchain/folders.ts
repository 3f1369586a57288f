import { join } from "node:path";
import { pathsIn } from "../../host/disk.ts";
import { pathVariable, userFolder } from "../../host/folders.ts";

export const mavenHome = (): string => userFolder.home(".m2");
export const gradleHome = (): string => pathVariable("GRADLE_USER_HOME") ?? userFolder.home(".gradle");

/** Both wrappers unpack into `wrapper/dists/NAME/HASH`. */
const distributionsIn = (home: string) => pathsIn(join(home, "wrapper/dists")).flatMap(pathsIn);

export const mavenDistributions = (): string[] => distributionsIn(mavenHome());
export const gradleDistributions = (): string[] => distributionsIn(gradleHome());
