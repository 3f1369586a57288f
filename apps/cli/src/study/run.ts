import { type Case, InputError, type Study } from "@crossexamine/core";
import { type Ledger, openLedger } from "@crossexamine/ledger";
import type { States } from "@crossexamine/prover";
import { type Lab, runStudy, type StudyKind } from "@crossexamine/studies";
import { ownSettings, settingsFor } from "@crossexamine/supervisor/trust";
import { pruneSnapshots, type Repository, type TrialSettings } from "@crossexamine/verifier";
import type { Control } from "../control.ts";
import { storeStudy } from "../io/study-output.ts";
import { findPlace, ledgerFolder, type Place } from "../place.ts";
import { reviewCases } from "../replay/find-case.ts";
import { type SourceOptions, withStates } from "../replay/sources.ts";
import { trialSettingsFor } from "../sandbox.ts";
import { type SeatWish, seatsFor } from "./seats.ts";

export interface StudyWish extends SourceOptions, SeatWish {
  /** A ledger id, or the start of one. */
  case?: string;
  timeout?: number;
  runs?: number;
  /** In seconds. */
  budget?: number;
}

function findCase(name: string, place: Place): Case {
  const [found] = reviewCases(name, place);
  if (!found || found.foreign) {
    throw new InputError(
      `A study is stored beside a Case in the ledger, and ${name} is a file`,
      "Give the Case's id. `cx replay FILE --rerun` brings a Case from a file into the ledger.",
    );
  }
  const { stored, review } = found;
  if (review.status !== "differs") return stored;
  throw new InputError(`Case ${stored.id} does not hold up. ${review.differences.join(" ")}`, "Prove the bug afresh.");
}

/** A Case of a remote repository, or of two folders, lies in the user's own ledger. */
function homeOf(stored: Case | undefined, { repository }: Place): Repository | undefined {
  const ledger = openLedger(ledgerFolder(repository));
  try {
    return !stored || ledger.get(stored.id) ? repository : undefined;
  } finally {
    ledger.close();
  }
}

function labFor(ledger: Ledger, statesOf: Lab["statesOf"], wish: StudyWish): Lab {
  // The fall-back to a plain copy is announced once, however many Cases a study opens.
  const chosen = new Map<string, Promise<TrialSettings>>();
  const choose: Lab["trialSettings"] = async (author, repository) => {
    const own = repository.detached ? ownSettings() : await settingsFor(repository);
    return trialSettingsFor(repository, { ...own, timeoutSeconds: wish.timeout ?? own.timeoutSeconds }, author, {});
  };
  return {
    ledger,
    statesOf,
    seats: () => seatsFor(wish),

    trialSettings(author, repository) {
      const key = `${author} ${repository.root}`;
      const settings = chosen.get(key) ?? choose(author, repository);
      chosen.set(key, settings);
      return settings;
    },
  };
}

/** Runs a study and stores it, with secrets masked. It prints nothing. `wish` also holds the study's own options. */
export async function conductStudy(
  kind: StudyKind,
  wish: StudyWish,
  control: Control = {},
): Promise<Record<"stored" | "whole", Study>> {
  const place = await findPlace(wish.repo);
  const stored = wish.case === undefined ? undefined : findCase(wish.case, place);
  const home = homeOf(stored, place);
  const ledger = openLedger(ledgerFolder(home));
  // The states of two folders last only as long as they are lent.
  const run = (lent?: States) => {
    const statesOf = async (each: Case) =>
      lent && each.id === stored?.id ? lent : withStates(each, place, {}, async (states) => states);
    return runStudy(kind, {
      ...control,
      case: stored,
      lab: labFor(ledger, statesOf, wish),
      options: wish,
      budget: { runs: wish.runs, seconds: wish.budget },
    });
  };
  const inFolders = stored && (wish.buggyDir ?? wish.fixedDir) !== undefined;
  const study = await (inFolders ? withStates(stored, place, wish, run) : run()).finally(() => ledger.close());
  const kept = storeStudy(study, home);
  if (home) await pruneSnapshots(home);
  return { stored: kept, whole: study };
}
