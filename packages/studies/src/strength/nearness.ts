import type { Side } from "@crossexamine/core";
import { readSnapshotFile } from "@crossexamine/verifier";
import { isTestPath } from "@crossexamine/verifier/internal";
import { applyEdits, type Edit } from "../shared/edits.ts";
import type { Subject } from "../shared/subject.ts";
import { isFunction, isPython, kindOf, parserFor, type SyntaxNode, spanOf, statementOn } from "../shared/syntax.ts";
import { runTest } from "../shared/trials.ts";

// Each probe stops the test and reports the stack's files, innermost first. The product may catch an error, so
// JavaScript also prints it, and Python raises one that `except Exception` lets through.
const javascriptProbe = `{ Error.stackTraceLimit = 100;
const cxFiles = new Error().stack.split("\\n").filter((line) => !line.includes("node_modules"))
.map((line) => (line.split(process.env.CROSSEXAMINE_ROOT + "/")[1] || "").split(/[:?]/)[0]).filter(Boolean);
const cxText = "cx-" + "stack<" + cxFiles.join("|") + ">"; process.stderr.write(cxText); throw new Error(cxText); }`;
const pythonProbe = `(lambda root: __import__("pytest").fail("cx-" + "stack<" + "|".join(
f.filename[len(root):] for f in reversed(__import__("traceback").extract_stack())
if f.filename.startswith(root) and "site-packages" not in f.filename and f.name != "<lambda>") + ">")
)(__import__("os").environ["CROSSEXAMINE_ROOT"] + "/")`;

function probeBefore(statement: SyntaxNode, path: string): Edit {
  const { start } = spanOf(statement);
  const indented = `\n${" ".repeat(statement.range().start.column)}`;
  return { start, end: start, text: isPython(path) ? pythonProbe + indented : javascriptProbe };
}

const runsInFunction = (statement: SyntaxNode) =>
  kindOf(statement.parent()) !== "class_body" && statement.ancestors().some(isFunction);

async function probedFiles(subject: Subject, side: Side): Promise<Record<string, string>> {
  const parse = await parserFor(subject.test.path);
  const files: Record<string, string> = {};
  for (const { path, [side]: changed } of subject.opening.change.files) {
    const text = changed.statements.length > 0 ? await readSnapshotFile(subject[side], path) : undefined;
    if (text === undefined) continue;
    const root = parse(path, text);
    const statements = changed.statements.flatMap(([line]) => statementOn(root, text, line) ?? []);
    const probes = statements.filter(runsInFunction).map((statement) => probeBefore(statement, path));
    if (probes.length > 0) files[path] = applyEdits(text, probes);
  }
  return files;
}

/** The product's frames between the test and the first changed statement that it reaches, as their files. */
export async function framesBetween(subject: Subject): Promise<string[] | undefined> {
  for (const side of ["fixed", "buggy"] as const) {
    const files = await probedFiles(subject, side);
    if (Object.keys(files).length === 0) continue;
    const { tests, problems, output } = await runTest(subject, { snapshot: subject[side], files });
    const said = [...tests.map(({ error }) => error?.message), ...problems, output].join("\n");
    const [, ...callers] = /cx-stack<([^>\n]+)>/.exec(said)?.[1]?.split("|") ?? [];
    const test = callers.findIndex((path) => path === subject.test.path || isTestPath(path));
    // A stack that does not lead back to the test, as after a timer, gives no distance.
    if (test !== -1) return callers.slice(0, test);
  }
  return undefined;
}
