export { Case, type Origin, type Ruling, ruling, type Verdict, verdicts } from "./case.ts";
export { type Check, type CheckKind, CommandCheck, checkKinds, type GitCheck, type PathCheck } from "./check.ts";
export {
  type AgentClaimKind,
  agentClaimKinds,
  Claim,
  type ClaimKind,
  claimKinds,
  instructionClaimKinds,
  type Scope,
} from "./claim.ts";
export { codeOf, hasRemedy, InputError, messageOf } from "./errors.ts";
export { escapeRegExp } from "./escape-regexp.ts";
export {
  Evidence,
  type GitEvidence,
  type PathEvidence,
  type RecordedEvidence,
  type RunEvidence,
} from "./evidence.ts";
export { type Attempt, type Finding, type Hunt, Hypothesis } from "./hunt.ts";
export type { LookupCheck, LookupEvidence } from "./lookup.ts";
export { maskAll, maskCase, maskSecrets, maskStudy } from "./mask.ts";
export { once } from "./once.ts";
export { type Isolation, isolations, type ProcessEnding } from "./process.ts";
export type { OnProgress, ProgressEvent } from "./progress.ts";
export type { Failure, Obstacle, Reading, Summary } from "./reading.ts";
export { secretValues } from "./secret-values.ts";
export type { Setup } from "./setup.ts";
export { stamp } from "./stamp.ts";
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
  gateNames,
  type LineRange,
  type Observable,
  Observation,
  observationKinds,
  type RunnerName,
  runnerNames,
  type Side,
  sides,
  type TestError,
  type TestResult,
  type TrialEvidence,
} from "./trial.ts";
