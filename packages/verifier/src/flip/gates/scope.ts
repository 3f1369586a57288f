import type { FlipEvidence } from "@crossexamine/core";
import { type Refusal, refuse } from "./refusal.ts";

export function refuseScope({ check, replacesProduct }: FlipEvidence): Refusal | undefined {
  const { path } = check.test;
  if (!check.runner) return refuse("unsupported_test", `No supported test runner was found for ${path}.`);
  if (!replacesProduct) return undefined;
  return refuse(
    "test_replaces_product",
    `Laying ${path} or its support files over the buggy state would change product code.`,
  );
}
