import type { Case } from "./case.ts";
import type { CommandCheck } from "./check.ts";
import type { RunEvidence } from "./evidence.ts";
import type { HuntEvent } from "./hunt.ts";
import type { Isolation } from "./process.ts";
import type { SetupEvent } from "./setup.ts";
import type { StudyEvent } from "./study.ts";
import type { TrialEvidence } from "./trial.ts";

export type ProgressEvent =
  | { type: "run_started"; check: CommandCheck; role: RunEvidence["role"]; isolation: Isolation }
  | { type: "run_finished"; evidence: RunEvidence }
  | { type: "seat_asked"; seat: string; task: string }
  | { type: "seat_waiting"; seat: string; waitMs: number }
  | { type: "seat_without_tools"; seat: string; message: string }
  | { type: "seat_finished"; seat: string; task: string; ok: boolean; durationMs: number }
  | ({
      type: "trial_started";
      path: string;
      /** What to call the code that it runs on, where no bug is at issue. */
      place?: string;
    } & Pick<TrialEvidence, "side" | "role" | "runner" | "isolation">)
  | { type: "trial_finished"; evidence: TrialEvidence }
  | HuntEvent
  | SetupEvent
  | StudyEvent
  | { type: "case_decided"; case: Case };

export type OnProgress = (event: ProgressEvent) => void;
