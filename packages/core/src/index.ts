export { Case, type Origin, type Ruling, ruling, type Verdict, verdicts } from "./case.ts";
export { type Check, type CheckKind, CommandCheck, checkKinds, type GitCheck, type PathCheck } from "./check.ts";
export { type AgentClaimKind, agentClaimKinds, Claim, type ClaimKind, claimKinds, type Scope } from "./claim.ts";
export { codeOf, InputError, messageOf } from "./errors.ts";
export {
  Evidence,
  type GitEvidence,
  type Isolation,
  isolations,
  type PathEvidence,
  type ProcessEnding,
  type RecordedEvidence,
  type RunEvidence,
} from "./evidence.ts";
export { maskCase, maskSecrets } from "./mask.ts";
export type { OnProgress, ProgressEvent } from "./progress.ts";
export type { Failure, Obstacle, Reading, Summary } from "./reading.ts";
export { secretValues } from "./secret-values.ts";
