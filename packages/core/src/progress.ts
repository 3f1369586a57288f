import type { Case } from "./case.ts";
import type { CommandCheck } from "./check.ts";
import type { Isolation, RunEvidence } from "./evidence.ts";

export type ProgressEvent =
  | { type: "run_started"; check: CommandCheck; role: RunEvidence["role"]; isolation: Isolation }
  | { type: "run_finished"; evidence: RunEvidence }
  | { type: "case_decided"; case: Case };

export type OnProgress = (event: ProgressEvent) => void;
