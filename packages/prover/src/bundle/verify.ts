import type { KeyObject } from "node:crypto";
import { type Bundle, BundleRefusal, readBundle } from "@crossexamine/ledger/bundle";
import type { Snapshot } from "@crossexamine/verifier";
import { importSnapshot, withFolderRepository } from "@crossexamine/verifier";
import { withTempDir } from "@crossexamine/watchdog";
import { rejudge } from "../replay/rejudge.ts";
import { type Rerun, type RerunRequest, rerunCase } from "../replay/rerun.ts";
import type { Review } from "../replay/review.ts";

export interface VerifiedBundle extends Bundle {
  review: Review;
}

/** Checks a bundle against a trusted key and judges its evidence again, or throws a `BundleRefusal`. */
export function verifyBundle(archive: Uint8Array, key: KeyObject): VerifiedBundle {
  const bundle = readBundle(archive, key);
  const review = rejudge(bundle.case, { sealed: true });
  if (review.status === "differs") throw new BundleRefusal("inconsistent", review.differences.join(" "));
  return { ...bundle, review };
}

export interface BundleRerun extends Omit<RerunRequest, "states" | "foreign" | "gap"> {
  /** A checkout of the project, which lends its installed dependencies. Nothing is written there. */
  lender?: string;
}

function gapOf({ manifest }: Bundle): string | undefined {
  const [first, ...more] = new Set(manifest.states.flatMap(({ omitted }) => omitted.map(({ path }) => path)));
  return first && `the bundle lacks ${first}${more.length > 0 ? ` and ${more.length} more` : ""}`;
}

/** Executes a verified bundle's checks on its own states, in a temporary store. */
export function rerunBundle(bundle: Bundle, { lender, ...request }: BundleRerun): Promise<Rerun> {
  const rerunBeside = (folder: string) =>
    withFolderRepository(folder, async (repository) => {
      const states = new Map<string, Snapshot>();
      for (const [tree, files] of bundle.trees) states.set(tree, await importSnapshot(repository, files));
      return rerunCase(bundle.case, { ...request, states, foreign: true, gap: gapOf(bundle) });
    });
  return lender === undefined ? withTempDir(rerunBeside) : rerunBeside(lender);
}
