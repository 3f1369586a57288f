export type { Study } from "@crossexamine/core";
export * from "./audit/index.ts";
