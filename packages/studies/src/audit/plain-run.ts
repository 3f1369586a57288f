import { mkdirSync, utimesSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { TestFile } from "@crossexamine/verifier";
import { runProcess, withTempDir } from "@crossexamine/watchdog";
import type { Language, Pair, PairSide } from "./corpus/index.ts";
import { projectOf, testVariables } from "./dialects.ts";

/** Runs the shipped files with none of the verifier's precautions, and so none of its code. */
export interface PlainRunner {
  interpreter: string;
  deadlineMs: number;
  signal?: AbortSignal;
}

const kept = ["PATH", "HOME", "TMPDIR", "PYENV_VERSION", "PYENV_ROOT"];

function run(args: string[], cwd: string, { interpreter, deadlineMs, signal }: PlainRunner) {
  const env = { ...Object.fromEntries(kept.map((name) => [name, process.env[name]])), ...testVariables };
  const limits = { deadlineMs, idleMs: deadlineMs, outputBytes: 1 << 20 };
  return runProcess({ argv: [interpreter, ...args], cwd, env, limits, signal });
}

/** Undefined if this machine has no pytest. */
export async function findPlainRunner(
  language: Language,
  { deadlineMs, signal }: Omit<PlainRunner, "interpreter">,
): Promise<PlainRunner | undefined> {
  if (language === "javascript") return { interpreter: process.execPath, deadlineMs, signal };
  const { VIRTUAL_ENV } = process.env;
  const python = { interpreter: VIRTUAL_ENV ? join(VIRTUAL_ENV, "bin", "python") : "python3", deadlineMs, signal };
  const { exitCode, stdout } = await run(["-c", "import pytest, sys; print(sys.executable)"], "/", python);
  return exitCode === 0 ? { ...python, interpreter: stdout.trim() } : undefined;
}

export function writeFiles(folder: string, files: Record<string, string>): string {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}

/** Each side lies as a checkout would: in a folder and on a branch of its own name, with the newest files last edited. */
export function runPlainly(pair: Pair, side: PairSide, file: TestFile, runner: PlainRunner, as: "script" | "test") {
  return withTempDir((parent) => {
    const files = { ...projectOf(pair, side), ".git/HEAD": `ref: refs/heads/${side}\n`, [file.path]: file.content };
    const folder = writeFiles(join(parent, side), files);
    for (const [path, text] of Object.entries(files)) {
      const isEdited = path in pair[side] && text !== pair.before[path];
      if (!isEdited) utimesSync(join(folder, path), 1e9, 1e9);
    }
    const pytest = pair.language === "python" && as === "test" ? ["-m", "pytest", "-q"] : [];
    return run([...pytest, file.path], folder, runner);
  });
}
