import type { GateName } from "@crossexamine/core";

const gateOfCode = {
  unsupported_test: "scope",
  test_replaces_product: "scope",
  no_tests: "scope",
  not_started: "infrastructure",
  timed_out: "infrastructure",
  cancelled: "infrastructure",
  crashed: "infrastructure",
  load_error: "infrastructure",
  hook_failed: "infrastructure",
  unexplained_exit: "infrastructure",
  passes_without_fix: "reason",
  not_run: "reason",
  new_name: "reason",
  unexpected_failure: "reason",
  fails_with_fix: "passes",
  skipped_with_fix: "passes",
  expected_to_fail: "passes",
  exited_early: "passes",
  writes_source: "tampering",
  reads_source: "tampering",
  reads_git: "tampering",
  probes_names: "tampering",
  mocks_unit: "tampering",
  depends_on_text: "tampering",
  changed_code_not_run: "vacuity",
  flaky: "repeats",
} as const satisfies Record<string, GateName>;

export type RefusalCode = keyof typeof gateOfCode;

export interface Refusal {
  gate: GateName;
  code: RefusalCode;
  message: string;
}

export const refuse = (code: RefusalCode, message: string): Refusal => ({ gate: gateOfCode[code], code, message });

/** Foreign text, short enough to stand in a sentence. */
export function brief(text: string): string {
  const flat = text.replace(/\s+/g, " ").trim().replace(/\.$/, "");
  return flat.length > 200 ? `${flat.slice(0, 199)}…` : flat;
}
