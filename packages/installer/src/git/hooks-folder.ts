import { isAbsolute } from "node:path";
import { runProcess } from "@crossexamine/watchdog";

const limits = { deadlineMs: 30_000, idleMs: 30_000, outputBytes: 65_536 };

/** Where git looks for hooks. Outside a repository, that is only the folder that the user has set for all of them. */
export async function findHooksFolder(place: { folder: string; repository?: { root: string } }) {
  const { folder, repository } = place;
  const question = repository ? ["rev-parse", "--git-path", "hooks"] : ["config", "--type=path", "core.hooksPath"];
  // The verifier's git cannot be used here, because it overrides core.hooksPath.
  const argv = ["git", ...question];
  const { exitCode, stdout } = await runProcess({ argv, cwd: repository?.root ?? folder, env: process.env, limits });
  const answer = stdout.replace(/\n$/, "");
  return exitCode === 0 && (repository || isAbsolute(answer)) ? answer : undefined;
}
