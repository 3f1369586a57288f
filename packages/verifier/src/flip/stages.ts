import { join } from "node:path";
import type { Side } from "@crossexamine/core";
import type { TestCommand } from "@crossexamine/ecosystems";
import { gatherProvisions, type Provisions } from "../run/provisions.ts";
import type { Carried } from "../snapshot/snapshot.ts";
import type { Both } from "./change.ts";
import type { Setup } from "./prepare.ts";
import type { Stage, TrialSettings } from "./trial.ts";

const among = (carried: Carried[]) => (each: Carried) => carried.some(({ path }) => path === each.path);

/** Build output that only one side had would make a test flip by its mere presence. */
function evenly(own: Provisions, other: Provisions, built: Carried[] = []): Provisions {
  const output = [...own.output.filter(among(other.output)), ...built];
  const staleOutput = [...own.staleOutput, ...own.output].filter((each) => !among(output)(each));
  // A changed file has its old time on neither side, or that would tell them apart.
  const differing = new Set([...(own.live?.differing ?? []), ...(other.live?.differing ?? [])]);
  return { ...own, output, staleOutput, live: own.live && { ...own.live, differing } };
}

/** What each side gets from this machine is gathered once, for all its trials. */
export function stagesFor(
  setups: Both<Setup>,
  settings: TrialSettings,
  { scratch, built }: { scratch: string; built?: Both<Carried[]> },
): Both<Stage> {
  let gathered: Promise<Both<Provisions>> | undefined;
  const gather = async ({ argv, cwd }: TestCommand) => {
    const gatherFor = (side: Side) => gatherProvisions({ ...settings, snapshot: setups[side].snapshot, argv, cwd });
    const [buggy, fixed] = await Promise.all([gatherFor("buggy"), gatherFor("fixed")]);
    return { buggy: evenly(buggy, fixed, built?.buggy), fixed: evenly(fixed, buggy, built?.fixed) };
  };
  const stageOf = (side: Side): Stage => ({
    project: setups[side].project,
    cacheLayer: join(scratch, side),
    runsBuiltCode: built !== undefined,
    async provisionsFor(command) {
      gathered ??= gather(command);
      return (await gathered)[side];
    },
  });
  return { buggy: stageOf("buggy"), fixed: stageOf("fixed") };
}
