import { InputError, messageOf } from "@crossexamine/core";
import { registerUserEcosystems } from "@crossexamine/supervisor/plugins";
import { findRepository } from "@crossexamine/verifier";
import { masked } from "../io/masked.ts";
import { type Place, requireFolder } from "../place.ts";
import { checkChecks } from "./checks.ts";
import { checkHookErrors } from "./hook-errors.ts";
import { checkHooks } from "./hooks.ts";
import { checkLedger } from "./ledger.ts";
import { checkSandbox } from "./sandbox.ts";
import { checkSeats } from "./seats.ts";
import { checkSecondSeat } from "./second-seat.ts";
import { checkSettings } from "./settings.ts";
import { problem, type StatusLine } from "./status.ts";
import { checkStorage } from "./storage.ts";

export type Area =
  "settings" | "hooks" | "sandbox" | "checks" | "runs" | "ledger" | "storage" | "seats" | "second_seat" | "errors";
export type Diagnosis = (StatusLine & { area: Area })[];

const faultFrom = (error: unknown): StatusLine =>
  problem({ message: messageOf(error), remedy: error instanceof InputError ? error.remedy : "Please report this." });

/** Whatever goes wrong in one area is a finding of that area, and hides no other. */
async function within(area: Area, check: () => StatusLine[] | Promise<StatusLine[]>): Promise<Diagnosis> {
  const findings = await Promise.resolve()
    .then(check)
    .catch((error) => [faultFrom(error)]);
  return findings.map((finding) => ({ area, ...finding, message: masked(finding.message) }));
}

export async function diagnose(repo: string | undefined, { run = false } = {}): Promise<Diagnosis> {
  const folder = requireFolder(repo);
  // Git may be missing, or distrust the repository.
  const lookUp = findRepository(folder);
  const place: Place = { folder, repository: await lookUp.catch(() => undefined) };
  const { settings, findings } = checkSettings(place.repository);
  // Settings that are invalid name no ecosystem here, and have been reported already.
  const loadEcosystems = async () => (settings.ecosystems.length > 0 ? registerUserEcosystems().then(() => []) : []);
  const ecosystemFaults = await within("settings", loadEcosystems);
  const areas = await Promise.all([
    within("settings", () => findings),
    ecosystemFaults,
    within("hooks", () => checkHooks(place)),
    within("sandbox", () => checkSandbox(settings)),
    within("checks", async () => checkChecks({ folder, repository: await lookUp }, settings)),
    run ? within("runs", async () => (await import("./runs.ts")).checkRuns(await lookUp, settings)) : [],
    within("ledger", () => checkLedger(place)),
    within("storage", () => checkStorage(place)),
    within("seats", () => checkSeats(settings)),
    within("second_seat", () => checkSecondSeat(settings)),
    within("errors", checkHookErrors),
  ]);
  return areas.flat();
}
