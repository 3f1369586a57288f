// Nothing records which process wrote a file, but its times show which of the agent's programs can have.
import { isLockfile, isManifest, listsDependencies } from "@crossexamine/ecosystems";
import type { Repository } from "@crossexamine/verifier";
import type { Action } from "../record/actions.ts";
import { changedAt, createdAt } from "./changed-after.ts";
import { bringsIn } from "./git-steps.ts";

/** An action of which it is not known what it wrote, with the time in which it ran. */
export interface Program {
  action: Action;
  from: number;
  to: number;
}

export interface Programs {
  /** Those that were running when the file was made or last written. */
  during(path: string): Program[];
  /** Those that had started by the time that it was last written, the latest first. */
  before(path: string): Program[];
  /** Whether a formatter was running then, which hides the time of any earlier change. */
  wasFormatted(path: string): boolean;
}

/** The clock that stamps files lags behind the transcript's by up to one of its ticks. */
const tickMs = 20;

/** A formatter only lays out what somebody else wrote, so it makes no file the agent's. */
export const mayWriteAnything = (action: Action): boolean =>
  action.effect.unknown && !action.effect.onlyFormats && !bringsIn(action);

/** Where the transcript does not say when an action ended, the next one's start stands in. */
function timed(action: Action, actions: Action[], endedAt: string | undefined): Program {
  const from = Date.parse(action.event.at ?? "");
  const next = () => actions.find((other) => Date.parse(other.event.at ?? "") > from)?.event.at;
  return { action, from: from - tickMs, to: Date.parse(action.event.endedAt ?? next() ?? endedAt ?? "") };
}

const ranAt = ({ from, to }: Program, time: number) => from <= time && time <= to;

export function programsOf(actions: Action[], repository: Repository, endedAt: string | undefined): Programs {
  const where = (wanted: (action: Action) => unknown) =>
    actions.filter(wanted).map((action) => timed(action, actions, endedAt));
  const [writers, formatters] = [where(mayWriteAnything), where(({ effect }) => effect.onlyFormats)];
  const ableToWrite = (path: string) =>
    writers.filter(
      ({ action }) => !action.effect.onlyInstalls || isLockfile(path) || isManifest(path) || listsDependencies(path),
    );
  return {
    during(path) {
      const able = ableToWrite(path);
      const times = able.length > 0 ? [changedAt(repository, path), createdAt(repository, path)] : [];
      return able.filter((program) => times.some((time) => ranAt(program, time)));
    },
    before(path) {
      const time = changedAt(repository, path);
      return ableToWrite(path)
        .filter(({ from }) => from <= time)
        .reverse();
    },
    wasFormatted: (path) => formatters.some((program) => ranAt(program, changedAt(repository, path))),
  };
}
