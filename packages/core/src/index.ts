export { Case, type Origin, type Verdict, verdicts } from "./case.ts";
export {
  type Check,
  type CheckKind,
  CommandCheck,
  type CommandKind,
  checkKinds,
  commandKinds,
  isCheckKind,
} from "./check.ts";
export {
  type AgentClaimKind,
  type CheckClaimKind,
  Claim,
  type ClaimKind,
  checkClaimKinds,
  checkKindOfClaim,
  claimKindOfCheck,
  claimKinds,
  instructionClaimKinds,
  isAgentClaim,
  type Scope,
} from "./claim.ts";
export { decodeText } from "./encoding.ts";
export { codeOf, ExplainedError, explanationOf, hasRemedy, InputError, messageOf, withRemedy } from "./errors.ts";
export {
  BuildRecord,
  Evidence,
  type GitEvidence,
  type PathEvidence,
  type RecordedEvidence,
  type RunChanges,
  type RunEvidence,
} from "./evidence.ts";
export type { Facts, FailureFacts } from "./facts.ts";
export { type Attempt, type Finding, type Hunt, Hypothesis } from "./hunt.ts";
export { isWithin } from "./is-within.ts";
export type { LookupEvidence } from "./lookup.ts";
export { missedNetwork, type NetworkUse } from "./network.ts";
export { type Isolation, isolations, type ProcessEnding } from "./process.ts";
export type { OnProgress, ProgressEvent } from "./progress.ts";
export type { Failure, Obstacle, Reading, Summary } from "./reading.ts";
export {
  hasReason,
  type KnownRuling,
  type Reason,
  type ReasonCode,
  type ReasonFor,
  type Ruling,
  ruling,
} from "./ruling.ts";
export { isSecretFile } from "./secrets/files.ts";
export { holdsSecret, maskSecrets } from "./secrets/mask.ts";
export { maskAll, maskCase, maskStudy } from "./secrets/mask-data.ts";
export { secretValues } from "./secrets/values.ts";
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
  OwnCommand,
  observationKinds,
  type RunnerName,
  type Side,
  sides,
  type TestError,
  type TestResult,
  type TrialEvidence,
} from "./trial.ts";
export { Work } from "./work.ts";
