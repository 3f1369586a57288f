import { existsSync, lstatSync, readlinkSync, realpathSync, statSync } from "node:fs";
import { join } from "node:path";
import { isWithin } from "@crossexamine/core";
import { toolchains } from "@crossexamine/ecosystems";
import { resourceCaps } from "./resource-caps.ts";
import { inPlace, type Job, type Mount, type Overlay, type Sandbox } from "./sandbox.ts";

/** A list, and not all of `/`: a read-only mount still lets a command connect to the sockets below it. */
const systemFolders = ["/usr", "/etc", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/nix/store", "/gnu/store"];

/** Credentials in the system folders, which root or a careless mode would make readable. */
const systemSecrets = [
  "/etc/shadow",
  "/etc/shadow-",
  "/etc/gshadow",
  "/etc/gshadow-",
  "/etc/ssh",
  "/etc/ssl/private",
  "/etc/environment",
  "/etc/apt/auth.conf.d",
];

const confinement = ["--unshare-all", "--die-with-parent", "--new-session", "--cap-drop", "ALL"];

function systemArguments(sharesProc: boolean): string[] {
  const shown = systemFolders
    .filter(existsSync)
    .flatMap((path) =>
      lstatSync(path).isSymbolicLink() ? ["--symlink", readlinkSync(path), path] : ["--ro-bind", path, path],
    );
  const hidden = [...systemSecrets, ...toolchains.list("systemSecrets")]
    .filter((path) => existsSync(path) && realpathSync(path) === path)
    .flatMap((path) => (statSync(path).isDirectory() ? ["--tmpfs", path] : ["--dev-bind", "/dev/null", path]));
  const proc = sharesProc ? ["--ro-bind", "/proc", "/proc"] : ["--proc", "/proc"];
  // The folders that a run writes to all lie in its root, so that one look tells how much memory they take.
  return [...shown, ...hidden, "--dev", "/dev", ...proc, "--dir", "/tmp", "--dir", "/var/tmp"];
}

function networkArguments(): string[] {
  // With systemd, the resolver's settings are a link into /run.
  const resolver = existsSync("/etc/resolv.conf") ? realpathSync("/etc/resolv.conf") : "/etc/resolv.conf";
  return ["--share-net", "--ro-bind-try", resolver, resolver];
}

function overlayArguments({ source, layers = [], keepIn, target }: Overlay): string[] {
  const lower = [source, ...layers].flatMap((folder) => ["--overlay-src", folder]);
  if (!keepIn) return [...lower, "--tmp-overlay", target];
  return [...lower, "--overlay", join(keepIn, "upper"), join(keepIn, "work"), target];
}

function projectArguments({ project, additions, recordWritesIn, keepsWrites }: Job, overlays: boolean): string[] {
  if (!overlays || keepsWrites) return ["--bind", project.source, project.target];
  return overlayArguments({ ...project, layers: additions ? [additions] : [], keepIn: recordWritesIn });
}

const isShownAlready = ({ source, target }: Mount) =>
  source === target && systemFolders.some((folder) => isWithin(target, folder));

function mountArguments(job: Job, overlays: boolean): string[] {
  const home = job.env.HOME;
  const shown = job.toolchains.filter((mount) => !isShownAlready(mount) || (home && isWithin(mount.target, home)));
  const mounts = [
    ...(home && home !== "/" ? [[isShownAlready(inPlace(home)) ? "--tmpfs" : "--dir", home]] : []),
    ...shown.map(({ source, target }) => ["--ro-bind", source, target]),
    projectArguments(job, overlays),
    ...job.throwaway.map(overlayArguments),
    ...job.readOnly.map(({ source, target }) => ["--ro-bind", source, target]),
    ...job.writable.map(({ source, target }) => ["--bind", source, target]),
  ];
  // Each mount ends with its target, and an outer one must come before those inside it.
  const depth = (mount: string[]) => mount.at(-1)?.split("/").length ?? 0;
  return mounts.sort((a, b) => depth(a) - depth(b)).flat();
}

export interface BwrapAbilities {
  /** They need version 0.11 and Linux 5.11. */
  overlays: boolean;
  /** In a container that hides parts of `/proc`, the kernel refuses a new one. */
  sharesProc?: boolean;
}

export function bwrapSandbox(program: string, { overlays, sharesProc = false }: BwrapAbilities): Sandbox {
  return {
    isolation: "bwrap",
    layout: overlays ? "overlay" : "mount",
    hasOwnNetwork: true,
    wrap: (job) => ({
      argv: [
        program,
        ...confinement,
        ...systemArguments(sharesProc),
        ...(job.allowNetwork ? networkArguments() : []),
        ...mountArguments(job, overlays),
        ...["--chdir", job.cwd, "--"],
        ...resourceCaps(),
        ...job.argv,
      ],
      env: job.env,
    }),
  };
}
