import type { Side } from "@crossexamine/core";
import { gatherProvisions, type Provisions } from "../run/provisions.ts";
import type { Command } from "../runners/runner.ts";
import type { Both } from "./change.ts";
import type { Setup } from "./prepare.ts";
import type { Stage, TrialSettings } from "./trial.ts";

/** Build output that only one side had would make a test flip by its mere presence. */
function evenly(own: Provisions, other: Provisions): Provisions {
  const shared = own.output.filter(({ path }) => other.output.some((each) => each.path === path));
  const withheld = own.output.filter((each) => !shared.includes(each));
  return { ...own, output: shared, staleOutput: [...own.staleOutput, ...withheld] };
}

/** What each side gets from this machine is gathered once, for all its trials. */
export function stagesFor(setups: Both<Setup>, settings: TrialSettings): Both<Stage> {
  let gathered: Promise<Both<Provisions>> | undefined;
  const gather = async ({ argv, cwd }: Command) => {
    const gatherFor = (side: Side) => gatherProvisions({ ...settings, snapshot: setups[side].snapshot, argv, cwd });
    const [buggy, fixed] = await Promise.all([gatherFor("buggy"), gatherFor("fixed")]);
    return { buggy: evenly(buggy, fixed), fixed: evenly(fixed, buggy) };
  };
  const stageOf = (side: Side): Stage => ({
    project: setups[side].project,
    async provisionsFor(command) {
      gathered ??= gather(command);
      return (await gathered)[side];
    },
  });
  return { buggy: stageOf("buggy"), fixed: stageOf("fixed") };
}
