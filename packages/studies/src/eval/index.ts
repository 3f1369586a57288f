export { locateRepository } from "./locate.ts";
export { type ManifestEntry, parseManifest } from "./manifest.ts";
export { mergeEvals } from "./merge-evals.ts";
export type { EvalMode } from "./result.ts";
export { type EvalRequest, runEval } from "./run-eval.ts";
export type { Evaluation } from "./summary.ts";
