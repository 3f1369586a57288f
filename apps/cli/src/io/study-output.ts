import { InputError, maskStudy, type OnProgress, type Study, secretValues, withRemedy } from "@crossexamine/core";
import { openLedger } from "@crossexamine/ledger";
import { oneLine } from "@crossexamine/report";
import type { Repository } from "@crossexamine/verifier";
import { ledgerFolder } from "../place.ts";
import { warn } from "./print.ts";
import { showStatus } from "./progress.ts";

/** Shows progress in one changing line on a terminal, and elsewhere in a line for each step. */
export const showStudyStep: OnProgress = (event) => {
  if (event.type !== "study_step") return;
  const text = oneLine(event.total === undefined ? event.step : `[${event.done}/${event.total}] ${event.step}`);
  if (!showStatus(text)) process.stderr.write(`${text}\n`);
};

/** Returns the study with secrets masked. One that cannot be stored took minutes, and is still worth showing. */
export function storeStudy(study: Study, repository: Repository | undefined): Study {
  try {
    const ledger = openLedger(ledgerFolder(repository));
    try {
      return ledger.addStudy(study);
    } finally {
      ledger.close();
    }
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    warn(`This study was not stored. ${withRemedy(error)}`);
    return maskStudy(study, secretValues(process.env));
  }
}
