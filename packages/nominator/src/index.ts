export type { Usage } from "./converse.ts";
export type { FailureKind, SeatFailure } from "./failure.ts";
export type { Health } from "./health.ts";
export type { Nomination, NominationRequest } from "./nomination.ts";
export { createNominator, type Nominator, type NominatorOptions } from "./nominator.ts";
export { quoted } from "./prompts/quoted.ts";
export { maskFolder } from "./repository/mask-folder.ts";
export type { FileSource, RepositoryView } from "./repository/source.ts";
export type { Call, Effort, Reply, Transport } from "./transport.ts";
