import { join } from "node:path";
import type { OnProgress, Setup } from "@crossexamine/core";
import { type Repository, type Sandbox, type Snapshot, takeSnapshot } from "@crossexamine/verifier";
import { carryOut, installLogOf, type Plan, planInstall, withInstalled } from "@crossexamine/verifier/internal";
import { resolveState, type State, workingTree } from "../states.ts";
import { type RemoteLimits, remoteLimits } from "./limits.ts";
import { inspectRemoteState } from "./remote-state.ts";
import { causeOf, SetupError } from "./setup-error.ts";

export interface IntakeOptions {
  /** Turns installing on. Pass a real sandbox, or a copy that the user asked for. */
  installIn?: Sandbox;
  limits?: Partial<RemoteLimits>;
  signal?: AbortSignal;
  onProgress?: OnProgress;
}

/** Makes the states of one repository ready to be run. */
export interface Intake {
  /** A revision or the working tree. Throws a `SetupError` if none of its dependencies can be installed. */
  state(name: string): Promise<State>;
  /** The installations so far. */
  setups: Setup[];
  /** What the user should know about the states so far. */
  notes: string[];
}

const installDeadlineMs = 15 * 60 * 1000;

const notes = {
  notInstalled: "The repository's dependencies were not installed. If its tests need them, add --install.",
  nothingToInstall: "--install found no dependencies that it knows how to install.",
  unequal:
    "The states have different dependencies. A test counts only if it still fails when the failing state is given the other's.",
  borrowed: (files: string) =>
    `A revision's dependencies differ from the working tree's (${files}), yet it ran with those that are installed there, which can change a result. --install gives each state its own.`,
};

const labelOf = (name: string) =>
  name === workingTree ? "the working tree" : name.replace(/^([0-9a-f]{12})[0-9a-f]{28,}$/, "$1");

export function openIntake(repository: Repository, options: IntakeOptions = {}): Intake {
  const { installIn, signal, onProgress } = options;
  const intake: Intake = { state, setups: [], notes: [] };
  const note = (text: string) => intake.notes.includes(text) || intake.notes.push(text);
  /** By the plan's key, so that states which are asked for at once wait for one installation. */
  const attempts = new Map<string, Promise<Setup>>();
  const installations = new Set<string | undefined>();
  let livePlans: Promise<Plan[]> | undefined;

  async function setUp(snapshot: Snapshot, plan: Plan, sandbox: Sandbox): Promise<Setup> {
    const run = () => carryOut(snapshot, plan, { sandbox, deadlineMs: installDeadlineMs, signal, onProgress });
    const { tree } = snapshot;
    const after = (earlier: Setup) =>
      earlier.tree === tree ? earlier : earlier.result === "failed" ? { ...earlier, tree, durationMs: 0 } : run();
    const attempt = attempts.get(plan.key)?.then(after) ?? run();
    attempts.set(plan.key, attempt);
    const setup = await attempt;
    if (!intake.setups.some((each) => each.tree === tree && each.key === plan.key)) intake.setups.push(setup);
    return setup;
  }

  async function install(snapshot: Snapshot, name: string, sandbox: Sandbox): Promise<Snapshot> {
    const plans = await planInstall(snapshot, sandbox);
    if (plans.length === 0) {
      note(notes.nothingToInstall);
      return snapshot;
    }
    const keys: string[] = [];
    const failures: SetupError[] = [];
    for (const plan of plans) {
      const setup = await setUp(snapshot, plan, sandbox);
      if (setup.result !== "failed") keys.push(plan.key);
      else failures.push(new SetupError(labelOf(name), setup, installLogOf(snapshot, plan.key)));
    }
    if (keys.length === 0) throw failures[0];
    for (const { setup } of failures)
      note(`The dependencies in ${setup.markers[0]} could not be installed: ${causeOf(setup)}`);
    const installed = withInstalled(snapshot, keys);
    if (!installed) throw new Error("The dependencies were removed just after they had been installed.");
    return installed;
  }

  async function noteBorrowed(snapshot: Snapshot): Promise<void> {
    livePlans ??= repository.remote ? Promise.resolve([]) : takeSnapshot(repository).then((live) => planInstall(live));
    const [own, live] = await Promise.all([planInstall(snapshot), livePlans]);
    const unmet = own.filter((plan) => !live.some(({ versions }) => versions === plan.versions));
    const files = unmet.map(({ folder, lockfiles, markers }) => join(folder, lockfiles[0] ?? markers[0] ?? ""));
    if (unmet.length > 0) note(repository.remote ? notes.notInstalled : notes.borrowed(files.join(", ")));
  }

  async function state(name: string): Promise<State> {
    if (repository.remote) {
      for (const gap of await inspectRemoteState(repository, name, { ...remoteLimits, ...options.limits })) note(gap);
    }
    const found = await resolveState(repository, name);
    if (!installIn) {
      await noteBorrowed(found.snapshot);
      return found;
    }
    const snapshot = await install(found.snapshot, name, installIn);
    if (installations.add(snapshot.installation?.id).size > 1) note(notes.unequal);
    return { ...found, snapshot };
  }

  return intake;
}
