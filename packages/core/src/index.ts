export { Case, type Origin, type Ruling, type Verdict, verdicts } from "./case.ts";
export { type Check, type CheckKind, CommandCheck } from "./check.ts";
export { type AgentClaimKind, Claim, type ClaimKind, claimKinds, type Scope } from "./claim.ts";
export { decodeText } from "./encoding.ts";
export { hasRemedy, InputError } from "./errors.ts";
export { Evidence, type GitEvidence, type PathEvidence, type RecordedEvidence, type RunEvidence } from "./evidence.ts";
export { type Attempt, type Finding, type Hunt, Hypothesis } from "./hunt.ts";
export { isWithin } from "./is-within.ts";
export type { LookupEvidence } from "./lookup.ts";
export { maskCase, maskSecrets } from "./mask.ts";
export type { Isolation, ProcessEnding } from "./process.ts";
export type { OnProgress, ProgressEvent } from "./progress.ts";
export type { Failure, Obstacle, Reading, Summary } from "./reading.ts";
export { secretValues } from "./secret-values.ts";
export type { Setup } from "./setup.ts";
export { Study } from "./study.ts";
export type { Suggestion } from "./suggestion.ts";
export {
  type Change,
  type ChangedFile,
  Executed,
  FlipCheck,
  type FlipEvidence,
  type Gate,
  type GateName,
  type LineRange,
  type Observable,
  Observation,
  type RunnerName,
  type Side,
  type TestError,
  type TestResult,
  type TrialEvidence,
} from "./trial.ts";
