export type { Study } from "@crossexamine/core";
export * from "./audit/index.ts";
export { studyKinds } from "./catalogue.ts";
export * from "./eval/index.ts";
export { runStudy, type StudyRequest } from "./run-study.ts";
export type { StudyBudget } from "./shared/meter.ts";
export type { Lab, StudyKind } from "./study.ts";
