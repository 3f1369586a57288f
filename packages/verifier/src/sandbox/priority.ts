import { getPriority } from "node:os";

const ofSession = "/proc/self/autogroup";

/**
 * The line of a script that gives its session this process's low priority. Linux may share the processors out between
 * sessions first, and each run is a session, so a nice value alone would make it give way to nobody. The kernel takes
 * only one such change in a tenth of a second.
 */
export function inheritPriority(): string {
  const nice = getPriority();
  const attempt = `[ -w ${ofSession} ] && ! echo ${nice} >${ofSession} || break; command -p sleep 0.1`;
  return nice > 0 ? `for try in 1 2 3 4 5; do ${attempt}; done 2>/dev/null\n` : "";
}
