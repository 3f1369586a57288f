import type { RelayedResult } from "../sandbox/relay.ts";
import type { Checkout } from "./checkout.ts";
import type { Run } from "./provisions.ts";
import type { Loop } from "./rounds.ts";

export interface SandboxRun extends Run {
  deadlineMs: number;
  loop?: Loop;
  /** Variables for the command. */
  env?: Record<string, string>;
  /** Laid over the snapshot, by path relative to the repository root. */
  files?: Record<string, string | Uint8Array>;
  /** A folder that the command can write to, and one that it can only read. Each keeps its path inside. */
  outputDir?: string;
  helpersDir?: string;
  recordWrites?: boolean;
  /** Loopback ports at which a connection is noted in `portsCalled`, and closed. */
  decoyPorts?: number[];
  /** Gives the copy a git repository. Trials have none, since a test could tell the two sides apart by it. */
  withGit?: boolean;
  /** Is called before the command, which then writes to the checkout itself. What it returns is called if that exits. */
  inspect?(checkout: Checkout): Promise<(exitCode: number | null) => Promise<void>>;
  /** With overlays: one run fills a layer over the cache at `target`, and later runs start from it. */
  cache?: { target: string; layer: string; fill: boolean };
}

export interface SandboxResult extends RelayedResult {
  /** Where the command saw the repository. Output names the real one, but a report that the command wrote names this. */
  root: string;
  /** With `recordWrites` and overlays: the files that the command wrote or deleted, dependencies aside. */
  written?: string[];
  homeLookups?: string[];
}
