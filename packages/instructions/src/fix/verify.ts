import { isAbsolute } from "node:path";
import type { InstructionFile, Selection } from "../discovery/discover.ts";
import { identityOf, newObjections, type Survey, survey } from "../findings.ts";
import { holdsMarker } from "../markdown/silence.ts";
import { projectWith } from "../project/open.ts";
import type { Project } from "../project/project.ts";
import { unique } from "../text.ts";
import type { CheckedMention } from "../validators/assessment.ts";
import { type Edit, edited } from "./edits.ts";

/** The state that edits are measured against. */
export interface Baseline extends Survey {
  project: Project;
  selection: Selection;
}

export type Verification =
  { ok: true; fixed: CheckedMention[]; texts: Map<string, string> } | { ok: false; reason: string };

const notText = /[^\P{Cc}\t]|[\u2028\u2029\u202A-\u202E\u2066-\u2069]/u;
const longestGrowth = 200;

const isRefuted = ({ outcome }: CheckedMention) => outcome.verdict === "refuted";
export const isOn = (edit: Edit) => (finding: CheckedMention) =>
  finding.file.path === edit.file && finding.mention.line === edit.line;
const isEditable = (file: InstructionFile) => !file.replacedBy && !isAbsolute(file.path);

function faultOf(edit: Edit, { files, findings }: Baseline): string | undefined {
  const file = files.find(({ path }) => path === edit.file);
  if (!file || !isEditable(file)) return "it touches something other than an instruction file in effect";
  if (!findings.filter(isOn(edit)).some(isRefuted)) return "it changes a line that is not stale";
  if (edit.text === null) return undefined;
  if (notText.test(edit.text)) return "it is not one line of text";
  if (holdsMarker(edit.text) || edit.text.includes("<!--") !== file.document.lines[edit.line - 1]?.includes("<!--")) {
    return "it hides the line in place of repairing it";
  }
  const growth = edit.text.length - (file.document.lines[edit.line - 1]?.length ?? 0);
  return growth > longestGrowth ? "it adds more than a repair needs" : undefined;
}

async function editedTexts(edits: readonly Edit[], project: Project): Promise<Map<string, string>> {
  const texts = new Map<string, string>();
  for (const path of unique(edits.map(({ file }) => file))) {
    const own = edits.filter(({ file }) => file === path);
    texts.set(path, edited((await project.readInstructions(path)) ?? "", own));
  }
  return texts;
}

/** Applies edits to a disposable copy of the project, and checks that copy. */
export async function verify(edits: readonly Edit[], baseline: Baseline): Promise<Verification> {
  const rejected = (reason: string): Verification => ({ ok: false, reason });
  const fault = edits.map((edit) => faultOf(edit, baseline)).find(Boolean);
  if (fault) return rejected(fault);
  const texts = await editedTexts(edits, baseline.project);
  const { findings: after } = await survey(projectWith(baseline.project, texts), baseline.selection);

  const [added] = newObjections(baseline.findings, after);
  if (added) return rejected(`it adds a failure: ${added.outcome.reason.message}`);
  const isOnEditedLine = (finding: CheckedMention) => edits.some((edit) => isOn(edit)(finding));
  const touched = baseline.findings.filter(isOnEditedLine);
  const gone = new Set(newObjections(after, baseline.findings).map(identityOf));
  const fixed = touched.filter((finding) => isRefuted(finding) && gone.has(identityOf(finding)));
  if (fixed.length === 0) return rejected("it fixes nothing");

  const countProven = (findings: readonly CheckedMention[]) =>
    findings.filter(({ outcome }) => outcome.verdict === "proven").length;
  const reworded = edits.filter(({ text }) => text !== null);
  const mayVanish = edits.length - reworded.length + reworded.filter((edit) => isShortened(edit, baseline)).length;
  // Wording that only escapes the checker is no repair: what takes the place of a stale statement must be proven.
  const gain = countProven(after) - countProven(baseline.findings);
  if (gain < 0) return rejected("it drops a statement that is true");
  if (gain === 0 && mayVanish < edits.length && !fixed.every((finding) => hasNoCaseWhenTrue(finding, edits)))
    return rejected("nothing shows that the new text is true");
  return { ok: true, fixed, texts };
}

/** A manager that only starts a script, a name in prose, and a name or a path in sample code are never counted as proven. */
function hasNoCaseWhenTrue(finding: CheckedMention, edits: readonly Edit[]): boolean {
  const { mention, outcome } = finding;
  if (mention.kind === "package_manager") return mention.form === "run";
  const text = edits.find((edit) => isOn(edit)(finding))?.text;
  const isNameOrSample =
    mention.kind === "symbol_exists" || (mention.kind === "path_exists" && mention.form === "sample");
  return isNameOrSample && outcome.replacement !== undefined && text?.includes(outcome.replacement) === true;
}

/** The edit only takes words out. */
function isShortened({ file, line, text }: Edit, { files }: Baseline): boolean {
  const wordsOf = (value: string): string[] => value.match(/[\p{L}\p{N}_/-]+/gu) ?? [];
  const before = wordsOf(files.find(({ path }) => path === file)?.document.lines[line - 1] ?? "");
  const after = wordsOf(text ?? "");
  return after.length < before.length && after.every((word) => before.includes(word));
}
