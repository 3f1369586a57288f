import { fileURLToPath } from "node:url";
import { runProcess } from "@crossexamine/watchdog";
import type * as z from "zod/mini";

export interface Answer<Data> {
  /** Absent if the command printed none. */
  data?: Data;
  /** Why it did not finish its work. An objection is no problem. */
  problem?: string;
}

export type Cx = <Data>(schema: z.ZodMiniType<Data>, args: string[], input?: string) => Promise<Answer<Data>>;

const bin = fileURLToPath(new URL("../../cli/bin/cx.js", import.meta.url));
/** This is so long that the workflow job's own time limit always comes first. */
const sixHours = 6 * 3_600_000;
const limits = { deadlineMs: sixHours, idleMs: sixHours, outputBytes: 256 * 1024 * 1024 };

/** The CLI's `--json`, which is the action's whole interface to the workflows. */
export const cxIn =
  (cwd: string, env: NodeJS.ProcessEnv): Cx =>
  async (schema, args, input = "") => {
    const argv = [process.execPath, bin, ...args, "--json"];
    const { stdout, stderr, exitCode, ending } = await runProcess({ argv, cwd, env, input, limits });
    const data = stdout === "" || ending !== "exited" ? undefined : schema.parse(JSON.parse(stdout));
    // Node also exits 1 if the CLI cannot even be loaded.
    if (data && (exitCode === 0 || exitCode === 1)) return { data };
    const lastWords = stderr.slice(Math.max(0, stderr.lastIndexOf("cx: "))).replace(/^cx: /, "");
    return { data, problem: lastWords.trim() || `It ended by ${ending}.` };
  };
