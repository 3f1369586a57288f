import * as z from "zod/mini";
import { NetworkUse } from "./network.ts";
import { isolations, processEndings } from "./process.ts";

/** The name of a test runner that an ecosystem provides, such as `pytest`. */
export type RunnerName = string;

export const sides = ["buggy", "fixed"] as const;
export type Side = (typeof sides)[number];

/** First and last line, counted from 1. */
export const LineRange = z.tuple([z.int(), z.int()]);
export type LineRange = z.infer<typeof LineRange>;

const State = z.object({ tree: z.string(), commit: z.optional(z.string()) });

/** How the user runs a test for which no ecosystem has a runner. */
export const OwnCommand = z.object({
  /** A shell line, which starts at the repository's root. */
  script: z.string(),
  /** The JUnit XML that it writes, from the root: a file, a folder or a pattern with `*`. */
  report: z.string(),
});
export type OwnCommand = z.infer<typeof OwnCommand>;

/** Run one test file before and after a fix. */
export const FlipCheck = z.object({
  type: z.literal("flip"),
  test: z.object({ path: z.string(), content: z.string() }),
  /** Further files that are laid over both states, by path. */
  supportFiles: z.optional(z.array(z.object({ path: z.string(), content: z.string() }))),
  buggy: State,
  fixed: z.optional(State),
  /** Absent if none could be found. */
  runner: z.optional(z.string()),
  /** With it, the runner is `command`. */
  command: z.optional(OwnCommand),
  /** The names of the tests that may count. */
  only: z.optional(z.array(z.string())),
  /** Text that the failure's type, message or location must hold. */
  expected: z.optional(z.string()),
  /** Names that the fixed state offers its users and the buggy one does not. To miss one is a failure like any other. */
  publicNames: z.optional(z.array(z.string())),
  /** Variables for both sides, such as `TZ`. */
  env: z.optional(z.record(z.string(), z.string())),
  /** How often each side runs at least. */
  rounds: z.int(),
});
export type FlipCheck = z.infer<typeof FlipCheck>;

/** The changed lines that hold code. Merely loading a file runs its `declarations`, so there they count for nothing. */
const ChangedLines = z.object({ statements: z.array(LineRange), declarations: z.array(LineRange) });

const ChangedFile = z.object({
  path: z.string(),
  /** `code` is in the test's language. `inert` is prose, a manifest or a tool's settings. */
  kind: z.enum(["code", "data", "inert"]),
  buggy: ChangedLines,
  fixed: ChangedLines,
});
export type ChangedFile = z.infer<typeof ChangedFile>;

/** What the fix does to the product, tests aside. */
const Change = z.object({
  files: z.array(ChangedFile),
  /** Names that only the fixed state declares, and names that only the buggy one does. */
  addedNames: z.array(z.string()),
  removedNames: z.array(z.string()),
  /** Every word that the fix uses more often, which takes in new parameters and fields. */
  gainedWords: z.array(z.string()),
  /** Every word that it uses less often. */
  lostWords: z.array(z.string()),
});
export type Change = z.infer<typeof Change>;

/** Opens the evidence of a flip check. Its trials follow. */
export const FlipEvidence = z.object({
  type: z.literal("flip"),
  check: FlipCheck,
  change: Change,
  /** The fixed state's test files, which both sides were given. */
  carried: z.array(z.string()),
  /** The test's path is that of a product file, which it would replace. */
  replacesProduct: z.boolean(),
});
export type FlipEvidence = z.infer<typeof FlipEvidence>;

const TestError = z.object({
  kind: z.enum(["assertion", "exception", "timeout"]),
  /** The class of the error, such as `KeyError`, or `panic`. */
  name: z.string(),
  message: z.string(),
  /** The innermost place in the repository. */
  location: z.optional(z.object({ path: z.string(), line: z.int() })),
});
export type TestError = z.infer<typeof TestError>;

const TestResult = z.object({
  /** The names from the outermost group to the test, joined by " > ". */
  name: z.string(),
  status: z.enum(["passed", "failed", "skipped", "expected_failure"]),
  /** Where it failed. `hook` is set-up or tear-down; `subtest` means only through a test inside it. */
  phase: z.optional(z.enum(["call", "hook", "subtest"])),
  error: z.optional(TestError),
  /** The command ran more than the test file, and nothing ties this test to that file. */
  isOfOtherFile: z.optional(z.boolean()),
});
export type TestResult = z.infer<typeof TestResult>;

export const observationKinds = ["write", "source_read", "git_read", "name_probe", "mock"] as const;
const observables = [...observationKinds, "execution"] as const;
export type Observable = (typeof observables)[number];

/** Something that the test's own code did. `subject` is a path or a name; a mock also says what it replaced. */
export const Observation = z.object({
  kind: z.enum(observationKinds),
  subject: z.string(),
  definition: z.optional(z.object({ path: z.string(), lines: LineRange })),
});
export type Observation = z.infer<typeof Observation>;

/** The lines of a changed file that ran inside a function, and those that ran as it was loaded. */
export const Executed = z.object({ path: z.string(), called: z.array(LineRange), loaded: z.array(LineRange) });
export type Executed = z.infer<typeof Executed>;

/** Run one test file, or the named tests in it. */
const TestCheck = z.object({ type: z.literal("test"), path: z.string(), only: z.optional(z.array(z.string())) });
export type TestCheck = z.infer<typeof TestCheck>;

/** One run of one test file on one state. */
export const TrialEvidence = z.object({
  type: z.literal("trial"),
  check: TestCheck,
  side: z.enum(sides),
  /**
   * A `survey` runs the whole file, and the others run the tests that flipped there. An `observed` trial is watched.
   * In a `disguised` one, each changed file also holds the text of both sides, as comments.
   */
  role: z.enum(["survey", "observed", "repeat", "disguised"]),
  tree: z.string(),
  runner: z.string(),
  argv: z.array(z.string()),
  cwd: z.string(),
  isolation: z.enum(isolations),
  ending: z.enum(processEndings),
  exitCode: z.nullable(z.int()),
  /** The runner's report reached its end. */
  complete: z.boolean(),
  /** Errors outside any test: of loading, compiling or the runner itself. */
  problems: z.array(z.string()),
  tests: z.array(TestResult),
  /** What this trial could see. An empty list of observations says nothing about the rest. */
  observes: z.array(z.enum(observables)),
  observations: z.array(Observation),
  executed: z.array(Executed),
  /** Ignored build output that was left out, since it was built from other sources. */
  withheld: z.array(z.string()),
  /** Absent where it was not observed. */
  network: z.optional(NetworkUse),
  /** The start and the end of the output. */
  output: z.string(),
  durationMs: z.number(),
});
export type TrialEvidence = z.infer<typeof TrialEvidence>;

export const gateNames = ["scope", "infrastructure", "reason", "passes", "tampering", "vacuity", "repeats"] as const;
export type GateName = (typeof gateNames)[number];

export const Gate = z.object({
  gate: z.enum(gateNames),
  status: z.enum(["cleared", "refused", "not_observed", "not_reached"]),
  detail: z.optional(z.string()),
});
export type Gate = z.infer<typeof Gate>;
