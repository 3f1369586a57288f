// The user may save a file while a program of the agent's runs, and a formatter may rewrite one that a program wrote.
import { isWithin } from "@crossexamine/core";
import type { TurnEvent } from "@crossexamine/slicer";
import { graftSnapshot, type Snapshot } from "@crossexamine/verifier";
import { type Action, pathsTouched } from "../record/actions.ts";
import { changedAt } from "./changed-after.ts";
import { readChangedFiles } from "./changed-files.ts";
import type { Program, Programs } from "./programs.ts";
import { type Reenacted, reenact, type Stage, untried } from "./reenact.ts";
import { showsWriting } from "./signs-of-writing.ts";

/** Each is one run in the sandbox. */
const mostPrograms = 6;

export interface Scene extends Omit<Stage, "carry"> {
  actions: Action[];
  programs: Programs;
  baseline: Snapshot;
  subject: Snapshot;
  /** What differs between the two. */
  paths: string[];
  /** Those that were written again after the agent's last edit to them. */
  rewritten: string[];
}

/** `unknown` if a program that can have written it could not be tried, and `stopped` if there was no time to. */
export type Writer = "agent" | "unknown" | "other" | "stopped";

/** Gives a way to find out whether one of the agent's programs writes a file. Each is run at most once. */
export function writersIn(scene: Scene): (path: string) => Promise<Writer> {
  const { actions, programs, tree, baseline, subject, paths, rewritten } = scene;
  const placesOf = (some: Action[]) => some.flatMap(pathsTouched).flatMap((path) => tree.relative(path) ?? []);
  const runs = new Map<TurnEvent, Promise<Reenacted>>();

  /** What the agent had written by name stays, since the program may be among that, or may read it. */
  function stateBefore({ action, from }: Program): Promise<Snapshot> {
    const start = actions.findIndex(({ event }) => event === action.event);
    const given = placesOf(actions.slice(0, start));
    const isGiven = (path: string) => !rewritten.includes(path) && given.some((place) => isWithin(path, place));
    const later = paths.filter((path) => changedAt(tree.repository, path) >= from && !isGiven(path));
    return graftSnapshot(subject, baseline, later);
  }

  async function writtenBy(program: Program): Promise<Reenacted> {
    const { event, effect } = program.action;
    if (event.type !== "command" || effect.onlyInstalls) return untried;
    if (!runs.has(event) && runs.size < mostPrograms)
      runs.set(
        event,
        reenact(event, () => stateBefore(program), { ...scene, carry: placesOf(actions) }),
      );
    return (await runs.get(event)) ?? untried;
  }

  return async (path) => {
    const running = programs.during(path);
    let writer: Writer = "other";
    for (const program of new Set([...running, ...programs.before(path)])) {
      const run = await writtenBy(program);
      if (run === "stopped") return "stopped";
      if (run.written.has(path)) return "agent";
      if (run.isWhole || !(running.includes(program) || programs.wasFormatted(path))) continue;
      const [file] = await readChangedFiles([path], baseline, subject);
      if (file && (await showsWriting(program.action, file, actions, tree))) return "agent";
      writer = "unknown";
    }
    return writer;
  };
}
