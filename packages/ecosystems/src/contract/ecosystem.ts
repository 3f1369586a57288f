import type { CheckSupport } from "./checks.ts";
import type { Commands } from "./commands.ts";
import type { Coverage } from "./coverage.ts";
import type { Editing } from "./editing.ts";
import type { Facts } from "./facts.ts";
import type { Installer } from "./install.ts";
import type { Manifests } from "./manifests.ts";
import type { Output } from "./output.ts";
import type { Reach } from "./reach.ts";
import type { Reruns } from "./reruns.ts";
import type { Source } from "./source.ts";
import type { SyntaxSupport } from "./syntax.ts";
import type { TaskRunner } from "./tasks.ts";
import type { TestSupport } from "./tests.ts";
import type { Toolchain } from "./toolchain.ts";
import type { Vocabulary } from "./vocabulary.ts";

/**
 * All that is known of one language and its tools, or of one tool that serves any language. It starts no process.
 * A part that is left out is unknown: callers then stay silent, and never fall back to another ecosystem.
 */
export interface Ecosystem {
  /** In lower case, such as `python`. */
  name: string;
  source?: Source;
  syntax?: SyntaxSupport;
  commands?: Commands;
  taskRunners?: TaskRunner[];
  output?: Output;
  reruns?: Reruns;
  manifests?: Manifests;
  toolchain?: Toolchain;
  /** Finding a project's checks in its CI and its hooks. It is loaded on demand. */
  checks?(): Promise<CheckSupport>;
  vocabulary?: Vocabulary;
  /** Definitions, defaults and versions, which instruction files are held against. It is loaded on demand. */
  facts?(): Promise<Facts>;
  /** Running one test file, for proofs. It is loaded on demand, so that the hook does not pay for it. */
  tests?: { runners: string[]; load(): Promise<TestSupport> };
  /** What a successful check has looked at. It is loaded when there is one to question. */
  coverage?(): Promise<Coverage>;
  /** Running only what a change can reach. It is loaded on demand. */
  reach?(): Promise<Reach>;
  /** Taking code apart and changing it, which only the studies of a proof ask for. */
  editing?(): Promise<Editing>;
  /** Installing dependencies, which only `--install` and remote repositories ask for. */
  install?(): Promise<Installer>;
}
