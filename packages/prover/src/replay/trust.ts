import type { Case } from "@crossexamine/core";
import type { TrialSettings } from "@crossexamine/verifier";
import type { States } from "./stored-states.ts";

/** The origin of a foreign Case's rerun. It stays foreign, although it is stored in the user's ledger. */
export const imported = "import";

/** How far a Case's code is trusted when it runs again. */
export interface Trust {
  isForeign: boolean;
  /** Without a sandbox, a plain copy will do. */
  allowCopy: boolean;
  /** To lay over the user's settings. */
  withheld: Pick<TrialSettings, "allowNetwork" | "passEnv" | "useGrants">;
}

/** Only the user's own code that ran in a copy before may do so again. A stranger's also gets no network or variables. */
export function trustIn(stored: Case, states: States, { fromOutside = false } = {}): Trust {
  const isForeign = fromOutside || stored.origin.via === imported;
  const hasCounterTest = stored.suggestion?.test !== undefined;
  const isRemote = [...states.values()].some(({ repository }) => repository.remote);
  const isUsers = !isForeign && !isRemote && !hasCounterTest && !stored.hunt;
  const ranInCopy = stored.evidence.every((piece) => !("isolation" in piece) || piece.isolation === "copy");
  return {
    isForeign,
    allowCopy: isUsers && ranInCopy,
    withheld: isForeign || hasCounterTest ? { allowNetwork: false, passEnv: [], useGrants: false } : {},
  };
}
