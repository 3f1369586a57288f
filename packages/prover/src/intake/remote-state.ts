import { InputError } from "@crossexamine/core";
import type { Repository } from "@crossexamine/verifier";
import { git } from "@crossexamine/verifier/internal";
import { cloneIt } from "./address.ts";
import { inMegabytes, type RemoteLimits } from "./limits.ts";

/**
 * Refuses a state that is too large, before anything is unpacked: a small pack can hold a huge tree. Returns what the
 * state lacks.
 */
export async function inspectRemoteState(
  repository: Repository,
  revision: string,
  limits: RemoteLimits,
): Promise<string[]> {
  const found = await git(repository, ["rev-parse", "--verify", "--quiet", "--end-of-options", `${revision}^{tree}`]);
  if (!found.ok) {
    throw new InputError(
      `${JSON.stringify(revision)} was not fetched from ${repository.remote}, which has no working tree or branches here`,
      "Name each state of a remote repository by its full commit id.",
    );
  }
  const tree = found.stdout.trim();
  const { ok, stdout } = await git(repository, ["ls-tree", "-r", "--long", tree]);
  const entries = stdout.split("\n").slice(0, -1);
  const bytes = entries.reduce((sum, entry) => sum + (Number(entry.split(/\s+/, 4)[3]) || 0), 0);
  if (!ok || entries.length > limits.files || bytes > limits.stateBytes) {
    const most = `${limits.files} files or ${inMegabytes(limits.stateBytes)}`;
    throw new InputError(`The commit ${revision} holds more than ${most}`, cloneIt);
  }
  const lfs = await git(repository, ["grep", "--quiet", "filter=lfs", tree, "--", ":(glob)**/.gitattributes"]);
  return [
    ...(entries.some((entry) => entry.startsWith("160000 ")) ? ["The repository's submodules were not fetched."] : []),
    ...(lfs.ok ? ["The repository's Git LFS files were not fetched; tests see their pointers."] : []),
  ];
}
