import { messageOf } from "@crossexamine/core";
import type { CheckedFact } from "../hearing.ts";
import { inside, lookForPath, lookForText, type Observed, unsettled } from "./look.ts";
import type { Project } from "./project.ts";
import type { ProposedCheck } from "./proposal.ts";
import { runProjectCheck, type Watch } from "./run.ts";

type Mask = (text: string) => string;

const placeOf = (check: ProposedCheck) => inside(check.type === "project_check" ? (check.folder ?? ".") : check.path);

async function observe(check: ProposedCheck, project: Project, mask: Mask, watch: Watch): Promise<Observed> {
  const place = placeOf(check);
  if (place === undefined) return unsettled("The path lies outside the repository.");
  if (check.type === "path") return lookForPath(place, project);
  if (check.type === "text") return lookForText(place, check.text, project, mask);
  return runProjectCheck(check.kind, place, project, watch);
}

/** Tries each check in turn. Two that ask for the same thing share one look. */
export async function settleFacts(checks: readonly ProposedCheck[], project: Project, mask: Mask, watch: Watch) {
  const observed = new Map<string, Observed>();
  const findings: CheckedFact[] = [];
  for (const check of checks) {
    const key = JSON.stringify([
      check.type,
      placeOf(check),
      "text" in check && check.text,
      "kind" in check && check.kind,
    ]);
    // The answers are paid for, so a fault here must not end the hearing.
    const result =
      observed.get(key) ?? (await observe(check, project, mask, watch).catch((error) => unsettled(messageOf(error))));
    observed.set(key, result);
    findings.push({ check, ...result });
  }
  return findings;
}
