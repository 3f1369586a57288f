import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";

const fullPath = /["'`](~?\/[\w./-]{1,300})["'`]/g;
/** The name of a program, where it is not the first thing that a call or a list is given. */
const programAsData = /(?<![([$] ?)["'`](?:git|docker)["'`](?!, ?[["'`-])/g;
const containers = /docker|testcontainers/gi;

const hasContainerDaemon = () =>
  process.env.DOCKER_HOST !== undefined ||
  ["/var/run/docker.sock", join(homedir(), ".docker"), join(process.env.XDG_RUNTIME_DIR ?? "/run", "podman")].some(
    existsSync,
  );

/** A line of code without its mentions of what this machine does not have, since no sandbox can have withheld that. */
export function withoutAbsentThings(line: string): string {
  const present = line
    .replace(fullPath, (literal, path: string) => (existsSync(path.replace(/^~/, homedir)) ? literal : ""))
    .replace(programAsData, "");
  return hasContainerDaemon() ? present : present.replace(containers, "");
}
