import { randomUUID } from "node:crypto";
import { availableParallelism } from "node:os";
import { activeVariable } from "@crossexamine/watchdog/internal";
import { memoryCap, processCap } from "./resource-caps.ts";
import type { Job, Mount, Sandbox } from "./sandbox.ts";

export interface Engine {
  program: string;
  /** The id of an image that is present, so that nothing is pulled. */
  image: string;
  /** In a rootless engine, the container's root is the user. */
  rootless: boolean;
}

const confinement = [
  "--read-only",
  "--cap-drop=ALL",
  "--security-opt=no-new-privileges",
  "--security-opt=label=disable",
];

/** Engines read `--mount` as a line of CSV. */
const csvField = (text: string) => `"${text.replaceAll('"', '""')}"`;

function bind({ source, target }: Mount, ...options: string[]): string {
  return `--mount=${["type=bind", csvField(`source=${source}`), csvField(`target=${target}`), ...options].join(",")}`;
}

function runArguments(engine: Engine, job: Job, names: string[]): string[] {
  const [entrypoint, ...args] = job.argv;
  return [
    ...confinement,
    ...(job.allowNetwork ? [] : ["--network=none"]),
    ...[`--memory=${memoryCap()}`, `--cpus=${availableParallelism()}`, `--pids-limit=${processCap}`],
    `--user=${engine.rootless ? "0:0" : `${process.getuid?.()}:${process.getgid?.()}`}`,
    "--tmpfs=/tmp:rw,exec,mode=1777",
    bind(job.project),
    ...job.readOnly.map((mount) => bind(mount, "readonly")),
    ...job.writable.map((mount) => bind(mount)),
    // By name, so that no value shows in the list of processes.
    ...[...names, activeVariable].map((name) => `--env=${name}`),
    ...["--env=HOME=/tmp", `--workdir=${job.cwd}`, `--entrypoint=${entrypoint}`],
    engine.image,
    ...args,
  ];
}

/** Docker or podman. The toolchain is the image's; the project's installed dependencies come from this machine. */
export function containerSandbox(engine: Engine): Sandbox {
  return {
    isolation: "container",
    layout: "mount",
    hasOwnNetwork: true,
    identity: engine.image,
    wrap(job) {
      const name = `crossexamine-${randomUUID()}`;
      const passed = Object.entries(job.env).filter(([variable]) => !job.hostVariables.includes(variable));
      const names = passed.map(([variable]) => variable);
      const run = [engine.program, "run", "--rm", "--pull=never", "--stop-timeout=0", `--name=${name}`];
      return {
        argv: [...run, ...runArguments(engine, job, names)],
        env: { ...process.env, ...Object.fromEntries(passed) },
        stop: [engine.program, "rm", "--force", name],
      };
    },
  };
}
