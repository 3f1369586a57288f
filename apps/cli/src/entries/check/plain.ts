import { addCheck } from "../../commands/check.ts";
import { runProgram } from "../../run-program.ts";

/** `cx check` without a seat or a sandbox. It starts from cached code, since loading would take longer than checking. */
export async function work(onWarm: () => void): Promise<void> {
  let hasChecked = false;
  await runProgram(async () => [
    addCheck,
    (program) =>
      program.hook("postAction", () => {
        hasChecked = true;
      }),
  ]);
  if (hasChecked) onWarm();
}
