import type { Case, Study } from "@crossexamine/core";
import type { HunterOptions, States } from "@crossexamine/prover";
import type { Repository, TrialSettings } from "@crossexamine/verifier";
import type * as z from "zod/mini";
import type { Meter, StudyBudget } from "./shared/meter.ts";

/** What a study needs from its surroundings. */
export interface Lab {
  /** The snapshots that a Case ran on; an `InputError` if they are gone. */
  statesOf(stored: Case): Promise<States>;
  /** Only the user's own test may fall back to a plain copy. */
  trialSettings(testAuthor: "user" | "model", repository: Repository): Promise<TrialSettings>;
  /** A `Ledger` fits. Both lists come newest first. */
  ledger?: {
    list(filter: { kind: string }): Case[];
    studies(filter: { caseId: string; name: string }): Study[];
  };

  /** Only a study that asks a model needs seats. */
  seats?(): HunterOptions[];
}

export interface StudyContext {
  /** It is absent only in a study that sets `withoutCase`. */
  stored?: Case;
  lab: Lab;
  meter: Meter;
}

export type StudySummary = Pick<Study, "headline" | "data"> &
  Partial<Pick<Study, "figures" | "tables" | "listings" | "notes">>;

/** An option as a command line spells it. */
export interface StudyFlag {
  /** The flag with its argument, such as `--mutants <n>`. */
  usage: string;
  description: string;
  repeatable?: boolean;
}

/** A file that a result can be saved as. `text` is undefined if this result has none. */
export interface StudyOutput {
  /** The flag's name: one word. */
  name: string;
  description: string;
  /** It is a test or a patch for the user's checkout, so nothing in it is masked. */
  isCode?: boolean;
  text(study: Study): string | undefined;
  /** Whether a file is such an output, and may be replaced. Without this, it must equal that of a stored study. */
  recognises?(text: string): boolean;
}

/** One kind of study. The command line is made from this, so a new one needs only its line in the catalogue. */
export interface StudyKind<Options extends object = object> {
  name: string;
  /** The question that it answers, in one line. */
  summary: string;
  description: string;
  examples: string[];
  /** Without a Case, it studies the whole ledger. */
  withoutCase?: boolean;
  /** The default budget. A study that runs nothing has none. */
  budget?: StudyBudget;
  /** How many seats it can ask. It is absent if the study asks no model. */
  seats?: "one" | "several";
  options: z.ZodMiniType<Options>;
  flags: StudyFlag[];
  outputs?: StudyOutput[];
  /** Work that `meter` may stop goes inside `meter.until`, so that what was measured by then is still returned. */
  run(context: StudyContext, options: Options): Promise<StudySummary>;
}

export const defineStudy = <Options extends object>(kind: StudyKind<Options>): StudyKind<Options> => kind;
