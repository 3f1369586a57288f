import type { RunEvidence } from "@crossexamine/core";
import { toolchains } from "@crossexamine/ecosystems";
import { lacking, type Standing, wanting } from "./standing.ts";

interface Watched {
  /** The failing test's run that watched the home folder. */
  run: RunEvidence;
  /** The runs of the same tests without the changes. Undefined if the test fails there too, perhaps for the same lack. */
  controls: RunEvidence[] | undefined;
}

const isShared = ({ only = [] }: RunEvidence) => only.length > 1;

/** Undefined unless the test looked for something in the user's home folder that it did without before the changes. */
export function judgeHomeLookups({ run, controls }: Watched): Standing | undefined {
  // Another test that failed in a control may have lacked the same thing.
  const usable = controls?.filter((control) => !isShared(control) || control.exitCode === 0);
  // With no such run to compare with, only what the tools are known to look up is not the test's.
  const harmless = usable
    ? usable.flatMap(({ homeLookups = [] }) => homeLookups)
    : (run.homeLookups ?? []).filter((each) => toolchains.isOwnLookup(run.check.argv, each));
  const name = run.homeLookups?.find((each) => !harmless.includes(each));
  if (name === undefined) return undefined;
  const once = { alone: run.only !== undefined, rounds: 1, isApart: true };
  if (usable?.length === 0) return wanting({ ...once, role: "control" });
  if (isShared(run)) return wanting({ ...once, role: "repeat", withStandIns: true });
  return lacking(`it looked for ~/${name}, which your home folder has.`);
}
