import { proof, silence, warning } from "./declare.ts";

export const changeReasons = {
  only_old_failures: silence(
    "The check fails, but only in ways in which it fails without the changes too.",
    "Nothing new broke as far as the check gets. `cx doctor --run` shows whether the sandbox is the cause.",
  ),
  unsettled_failure: silence(
    "The check fails, but nothing shows that the changes are the cause: it is flaky, or lacks something in the sandbox.",
    "Run the command yourself. The Case's message says what stood in the way.",
  ),
  break_excused: warning(
    "The changes broke a check, but the prompt asked for that, the message says so, or the agent stopped to ask.",
    "Mend the failure before the work is merged.",
  ),
  new_hang: warning(
    "With the changes a check or a test does not end in time, and without them it does.",
    "Look for an endless loop, or for a wait that nothing ends.",
  ),
  still_running: silence(
    "The check had not ended when the hook let the agent stop, and went on in the background.",
    "Nothing: a break that it finds is told later. `hook.budgetSeconds` sets how long the hook waits.",
  ),
  check_changed: warning(
    "The changes fail the check as it was before them, and pass it only because they made it more lenient.",
    "Make sure that you want the check changed.",
  ),
  no_turn_start: warning(
    "A check broke, but the hook did not see the turn start, so earlier uncommitted work may be the cause.",
    "Run `cx doctor`, which says whether the hook for prompts is installed.",
  ),
  check_left_out: silence(
    "The changes reach a check that was not run: this machine cannot run it, time ran out, or another broke first.",
    "Run `cx verify`, which waits for every check. `cx doctor` says why one is left out.",
  ),
  not_reached: silence(
    "The changes can reach none of the tests or files that the check looks at, so it was not run.",
    "Add a test of the changed code. `cx verify --whole` runs the check all the same.",
  ),
  change_undone: proof("The agent was sent back for breaking a check, and no change that reaches it remains."),
};
