import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { requireTools } from "@crossexamine/testkit";
import { expect, onTestFinished } from "vitest";

/** From now on the agent's commands run in a mount namespace of their own. Returns `mount` for that namespace. */
async function privateMounts(context, { view }) {
  requireTools(context, "mounts");
  const holder = spawn("unshare", ["--map-root-user", "--mount", "sh", "-c", "echo ready; read _"], { cwd: "/" });
  onTestFinished(() => void holder.stdin.end());
  await once(holder.stdout, "data");
  const enter = ["nsenter", `--target=${holder.pid}`, "--user", "--mount", "--preserve-credentials"];
  view.enter = (cwd) => [...enter, "sh", "-c", 'cd "$0" && exec "$@"', cwd];
  view.root = `/proc/${holder.pid}/root`;
  return (...args) => execFileSync("nsenter", [...enter.slice(1), "mount", "--no-mtab", ...args]);
}

/** Root ignores modes, but not a mount. */
export async function makeReadOnly(context, agent, path) {
  (await privateMounts(context, agent))("--bind", "--read-only", path, path);
}

const size = { bytes: 4 * 1024 * 1024, inodes: 1000 };

/** Gives the folder an empty disk of 4 MB. */
export async function smallDisk(context, agent, folder) {
  mkdirSync(folder, { recursive: true });
  const mount = await privateMounts(context, agent);
  mount("--types=tmpfs", `--options=size=${size.bytes},nr_inodes=${size.inodes}`, "tmpfs", folder);
  const ballast = agent.seen(join(folder, "ballast"));
  return {
    fill({ spareBytes = 0 } = {}) {
      mkdirSync(ballast);
      writeFileSync(join(ballast, "spare"), Buffer.alloc(spareBytes));
      expect(() => writeFileSync(join(ballast, "bytes"), Buffer.alloc(size.bytes + 1))).toThrow("ENOSPC");
      rmSync(join(ballast, "spare"));
    },
    /** Then not even a folder can be made, as on most full disks. */
    useUpInodes() {
      expect(() => {
        for (let index = 0; index <= size.inodes; index++) mkdirSync(join(ballast, String(index)));
      }).toThrow("ENOSPC");
    },
    free: () => rmSync(ballast, { recursive: true }),
  };
}
