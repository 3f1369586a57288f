import { silence } from "./declare.ts";

/** What a replay says in place of a stored verdict that it cannot confirm. */
export const replayReasons = {
  not_supported: silence(
    "The stored evidence does not bear out the stored verdict. The Case was edited, or today's rules judge it otherwise.",
    "Do not rely on the stored verdict. Check the claim afresh.",
  ),
  not_reproduced: silence(
    "The checks were run again, and did not show what they showed the first time.",
    "Compare the two runs' output, and check the claim afresh.",
  ),
};
