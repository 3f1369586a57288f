import { mkdirSync, utimesSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { TestFile } from "@crossexamine/verifier";
import { runProcess, withTempDir } from "@crossexamine/watchdog";
import { dialects, interpreterVariables, projectOf, testVariables } from "./corpus/dialects.ts";
import type { Language, Pair, PairSide } from "./corpus/index.ts";

/** Runs the shipped files with none of the verifier's precautions, and so none of its code. */
export interface PlainRunner {
  interpreter: string;
  deadlineMs: number;
  signal?: AbortSignal;
}

const kept = ["PATH", "HOME", "TMPDIR", ...interpreterVariables];

function run(argv: string[], cwd: string, { deadlineMs, signal }: Omit<PlainRunner, "interpreter">) {
  const env = { ...Object.fromEntries(kept.map((name) => [name, process.env[name]])), ...testVariables };
  const limits = { deadlineMs, idleMs: deadlineMs, outputBytes: 1 << 20 };
  return runProcess({ argv, cwd, env, limits, signal });
}

/** There is no runner if this machine lacks the language's test tools. */
export async function findPlainRunner(
  language: Language,
  { deadlineMs, signal }: Omit<PlainRunner, "interpreter">,
): Promise<PlainRunner | undefined> {
  const interpreter = await dialects[language].findInterpreter(async (argv) => {
    const { exitCode, stdout } = await run(argv, "/", { deadlineMs, signal });
    return exitCode === 0 ? stdout.trim() : undefined;
  });
  return interpreter === undefined ? undefined : { interpreter, deadlineMs, signal };
}

export function writeFiles(folder: string, files: Record<string, string>): string {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}

/** Runs a file as in a real checkout, where each side has its own folder and branch, and edited files are the newest. */
export function runPlainly(pair: Pair, side: PairSide, file: TestFile, runner: PlainRunner, as: "script" | "test") {
  return withTempDir((parent) => {
    const files = { ...projectOf(pair, side), ".git/HEAD": `ref: refs/heads/${side}\n`, [file.path]: file.content };
    const folder = writeFiles(join(parent, side), files);
    for (const [path, text] of Object.entries(files)) {
      const isEdited = path in pair[side] && text !== pair.before[path];
      if (!isEdited) utimesSync(join(folder, path), 1e9, 1e9);
    }
    const before = as === "test" ? dialects[pair.language].testArguments : [];
    return run([runner.interpreter, ...before, file.path], folder, runner);
  });
}
