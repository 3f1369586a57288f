import { basename } from "node:path";
import type { Isolation } from "@crossexamine/core";
import type { WriteCaps } from "./write-cap.ts";

/** A host path and the place where the command finds it. */
export interface Mount {
  source: string;
  target: string;
}

export interface Overlay extends Mount {
  /** Folders laid over the source, the topmost last. */
  layers?: string[];
  /** A folder whose `upper` receives the writes, which otherwise vanish. */
  keepIn?: string;
}

/** All that a command may see. What is not named here stays hidden, as far as the back end can hide it. */
export interface Job {
  argv: string[];
  cwd: string;
  /** The command's environment. It comes from the user alone, so the back end's own program may see it. */
  env: Record<string, string>;
  /** The names in `env` that describe this machine's toolchains, and mean nothing in a container. */
  hostVariables: string[];
  /** The checkout. */
  project: Mount;
  /** What the command writes in the checkout stays there, even with overlays. */
  keepsWrites?: boolean;
  /** With overlays: a folder laid over the checkout. */
  additions?: string;
  /** With overlays: a folder whose `upper` receives what the command writes in the checkout. */
  recordWritesIn?: string;
  /** With overlays: dependencies and caches that the command may write to, without effect on the source. */
  throwaway: Overlay[];
  toolchains: Mount[];
  readOnly: Mount[];
  writable: Mount[];
  allowNetwork: boolean;
  /** Loopback ports of this machine that the command may connect to. */
  ports?: number[];
  /** Loopback ports at which a connection is noted and closed. It reaches nothing. */
  decoyPorts?: number[];
  /** A shell command that runs in the sandbox first. If it fails, the run has not started. */
  setUp?: string;
}

/** What the user's own settings give to the runs of one working tree. */
export interface Grants {
  root: string;
  /** Loopback ports of this machine. */
  ports: readonly number[];
  /** Ignored files, by path from the root. Their values are masked. */
  envFiles: readonly string[];
}

export interface Launch {
  argv: string[];
  env: Record<string, string | undefined>;
  /** A command that ends the work, where killing the process group does not. */
  stop?: string[];
}

export interface Sandbox {
  isolation: Isolation;
  /**
   * `overlay`: shows the checkout at the repository's path and discards writes.
   * `mount`: shows it there, but writes are real. `relocate`: shows it where it lies.
   */
  layout: "overlay" | "mount" | "relocate";
  /** Unless the network is allowed, a command gets a network namespace of its own. */
  hasOwnNetwork?: boolean;
  grants?: Grants;
  /** Whatever else decides results, such as the image. */
  identity?: string;
  /** It isolates nothing, and the user did not ask for it. */
  isLastResort?: boolean;
  /** Default: a share of the machine's memory, and of its free disk space. */
  writeCaps?: Partial<WriteCaps>;
  wrap(job: Job): Launch | Promise<Launch>;
}

export const inPlace = (path: string): Mount => ({ source: path, target: path });

/** Shows one of the run's own folders. They lie in the git folder, which must not appear in the checkout. */
export function runFolder({ layout }: Sandbox, source: string): Mount {
  return layout === "relocate" ? inPlace(source) : { source, target: `/run/crossexamine/${basename(source)}` };
}

/** Whether a run can meet nothing that other runs or the user's own programs use, such as a port or a database. */
export const isSelfContained = ({ sandbox, allowNetwork }: { sandbox: Sandbox; allowNetwork?: boolean }): boolean =>
  sandbox.isolation !== "copy" && !allowNetwork && !sandbox.grants?.ports.length;
