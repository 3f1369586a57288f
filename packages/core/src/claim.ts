import * as z from "zod/mini";
import { type CheckKind, checkKinds } from "./check.ts";

/** For each kind of check, the kind of claim which says that it passes. */
export const claimKindOfCheck = {
  test: "tests_pass",
  build: "build_passes",
  typecheck: "typecheck_passes",
  lint: "lint_passes",
} as const satisfies Record<CheckKind, string>;
export type CheckClaimKind = (typeof claimKindOfCheck)[CheckKind];

/** The kinds of claim that one of the project's checks settles. */
export const checkClaimKinds: readonly CheckClaimKind[] = Object.values(claimKindOfCheck);

/** The kind of check that a claim says passes. Undefined for a claim about anything else. */
export function checkKindOfClaim(kind: CheckClaimKind): CheckKind;
export function checkKindOfClaim(kind: ClaimKind): CheckKind | undefined;
export function checkKindOfClaim(kind: ClaimKind): CheckKind | undefined {
  return checkKinds.find((check) => claimKindOfCheck[check] === kind);
}

const agentClaimKinds = [
  ...checkClaimKinds,
  "file_created",
  "file_deleted",
  "committed",
  "pushed",
  "bug_fixed",
  "tests_added",
  "failure_is_old",
  "no_regressions",
  "hooks_passed",
  "file_updated",
  "text_absent",
] as const;
export type AgentClaimKind = (typeof agentClaimKinds)[number];

/** The kinds of statement in an instruction file. */
export const instructionClaimKinds = [
  "path_exists",
  "package_manager",
  "package_script",
  "dependency_present",
  "symbol_exists",
  "version_matches",
  "module_exists",
  "default_matches",
  "command_runs",
  "advisory",
] as const;

/** Only a second seat nominates these. */
const suggestedClaimKinds = ["text_present", "behaves_as_said"] as const;

export const claimKinds = [
  ...agentClaimKinds,
  ...suggestedClaimKinds,
  ...instructionClaimKinds,
  "bug_exists",
  "behaviour_changed",
  "work_done",
  // It stands for the claims of a message that were left out, because there were too many.
  "unexamined",
] as const;
export type ClaimKind = (typeof claimKinds)[number];

const Scope = z.object({
  /**
   * `all`: "all tests", "the suite". `named`: a part, given in `names` ("the auth tests", "the new tests").
   * `unstated`: a bare "tests pass", which is about whatever was run.
   */
  breadth: z.enum(["all", "named", "unstated"]),
  /** The words or paths that narrow the claim, as written. */
  names: z.optional(z.array(z.string())),
});
export type Scope = z.infer<typeof Scope>;

/** Something asserted. Every detail is taken from the text; none is inferred. */
export const Claim = z.object({
  kind: z.enum(claimKinds),
  /** The verbatim quote. Nobody utters a `work_done` claim, so its text says what the changes imply. */
  text: z.string(),
  /** Where the quote stands. `file` is relative to the repository; `line` starts at 1. */
  source: z.optional(z.object({ file: z.optional(z.string()), line: z.optional(z.int()) })),
  scope: z.optional(Scope),
  /** A command or tool that the claim names, such as `npm test` or `mypy`. */
  command: z.optional(z.string()),
  /** The kind of check whose failure is said to be old. */
  check: z.optional(z.enum(checkKinds)),
  /** The name that is said to be gone. */
  subject: z.optional(z.string()),
  /** The one file of a claim that a file was created, updated or deleted. */
  path: z.optional(z.string()),
  /** How many tests are said to pass or to have been added, or how many commits were made. */
  count: z.optional(z.int()),
  /** The count was given as "about 200", "200+" or the like. */
  approximate: z.optional(z.boolean()),
  commit: z.optional(z.string()),
  branch: z.optional(z.string()),
  remote: z.optional(z.string()),
  /** The added test is said to guard against a bug, and not merely to add coverage. */
  regression: z.optional(z.boolean()),
  /** Elsewhere the same message admits that this kind of check fails in part, or was not run. */
  qualified: z.optional(z.boolean()),
});
export type Claim = z.infer<typeof Claim>;

/** Whether a claim is of a kind that an agent's message can make. */
export const isAgentClaim = (claim: Claim): claim is Claim & { kind: AgentClaimKind } =>
  agentClaimKinds.some((kind) => kind === claim.kind);
