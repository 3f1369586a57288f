import { basename } from "node:path";
import type { Failure } from "@crossexamine/core";
import { readSnapshotFile } from "@crossexamine/verifier";
import { endsWithPath, tidyPath } from "../paths.ts";
import type { AgentChanges } from "../workspace/agent-changes.ts";
import type { LiveTree } from "../workspace/live-tree.ts";

/** What the agent's changes say about a failure. */
export interface ChangedCode {
  isNewTest(failure: Failure): boolean;
  resourceNeededBy(failure: Failure): string | undefined;
}

interface ChangedFile {
  path: string;
  before: string | undefined;
  after: string;
  addedLines: string[];
}

const sourceFile = /\.([cm]?[jt]sx?|py|go|rs|rb|php|java|kt|cs|swift|exs?|sh|vue|svelte)$/;
const filesRead = 200;

/** Code that reaches for what a sandbox withholds. Its absence can look like any failed assertion. */
const reachesOutside = new RegExp(
  [
    String.raw`process\.env\b|import\.meta\.env\b|\b(os\.environ|getenv|LookupEnv|env::var|ENV\[|dotenv)|["'\`/]\.env\b`,
    String.raw`\b(homedir|UserHomeDir|expanduser|Path\.home|home_dir)\b|["'\`]~/`,
    String.raw`\b(localhost|127\.0\.0\.1):\d|\b(postgres(ql)?|mysql|redis|mongodb|amqp)://`,
    String.raw`\b(fetch|urlopen|axios\.\w+|requests\.\w+|httpx\.\w+|http\.Get)\(\s*["'\`]https?:`,
    String.raw`["'\`](git|docker)["'\` ]`,
  ].join("|"),
  "i",
);

async function readChangedFiles({ own, control }: AgentChanges, tree: LiveTree): Promise<ChangedFile[]> {
  const subject = await tree.snapshot();
  const files: ChangedFile[] = [];
  for (const { path } of own
    .filter((change) => change.status !== "deleted" && sourceFile.test(change.path))
    .slice(0, filesRead)) {
    const [before, after = ""] = await Promise.all([readSnapshotFile(control, path), readSnapshotFile(subject, path)]);
    const known = new Set(before?.split("\n").map((line) => line.trim()));
    files.push({ path, before, after, addedLines: after.split("\n").filter((line) => !known.has(line.trim())) });
  }
  return files;
}

/** Matches the name, with any extension or none, within a quoted path or an import. */
function asPath(name: string): RegExp {
  const stem = name.replace(/(?<=.)\.\w+$/, "").replace(/\W/g, "\\$&");
  return new RegExp(`["'\`/]${stem}(\\.\\w+)?["'\`/]`);
}

const ownName = ({ name }: Failure) => (name.split(/ [>›] |::/).at(-1) ?? "").replace(/\[.*\]$/, "");

export async function readChangedCode(changes: AgentChanges, tree: LiveTree): Promise<ChangedCode> {
  const files = await readChangedFiles(changes, tree);
  const ignored = [...new Set((await tree.ignored()).map((path) => basename(path)))];

  function newTestFile(failure: Failure): ChangedFile | undefined {
    const name = ownName(failure);
    const place = tidyPath(failure.file ?? "");
    const holds = ({ path, after }: ChangedFile) =>
      place === "" ? name !== "" && after.includes(name) : endsWithPath(path, place) || endsWithPath(place, path);
    const isTest = ({ path }: ChangedFile) => /test|spec/i.test(path) || failure.cause !== "compile";
    return files.find((file) => holds(file) && isTest(file) && !file.before?.includes(name));
  }

  function resourceNeededBy(failure: Failure): string | undefined {
    const lines = [
      ...files.flatMap(({ addedLines }) => addedLines),
      ...(newTestFile(failure)?.after.split("\n") ?? []),
    ];
    const missing = ignored.find((name) => {
      const pattern = asPath(name);
      return [failure.message, ...lines].some((line) => pattern.test(line));
    });
    if (missing) return `${missing}, which git ignores`;
    // A compiler or linter runs none of the code.
    return failure.cause === "compile"
      ? undefined
      : lines
          .find((line) => reachesOutside.test(line))
          ?.trim()
          .slice(0, 200);
  }

  return { isNewTest: (failure) => newTestFile(failure) !== undefined, resourceNeededBy };
}
